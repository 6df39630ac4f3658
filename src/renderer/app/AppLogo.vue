<template>
  <img src="../../../build/icon.svg" alt="" />
</template>
