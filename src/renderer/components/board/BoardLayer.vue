<script setup lang="ts">
// One canvas layer of a board. Repaints in the next frame after a reactive dependency of `painter` changes.
import { useTemplateRef } from 'vue'
import { scheduleBeforePaint, useDeferredEffect } from '@/renderer/composables/deferred-effect'
import { paintAxes, type BoardPainter, type BoardView } from './painter'

const { view, painter, isBackground } = defineProps<{
  view?: BoardView
  painter: BoardPainter
  /** The background layer has the axes, and is cleared only when `view` changes. */
  isBackground?: boolean
}>()

const canvas = useTemplateRef('canvas')
let paintedView: BoardView | undefined

function resetCanvas(context: CanvasRenderingContext2D, currentView: BoardView) {
  const { width, height, margin, left, top, pixelRatio } = currentView
  const toDevicePixels = (length: number) => Math.round(length * pixelRatio)
  if (context.canvas.width !== toDevicePixels(width + margin))
    context.canvas.width = toDevicePixels(width + margin)
  if (context.canvas.height !== toDevicePixels(height + margin))
    context.canvas.height = toDevicePixels(height + margin)
  context.reset()
  context.setTransform(
    pixelRatio,
    0,
    0,
    pixelRatio,
    toDevicePixels(margin + left),
    toDevicePixels(margin + top),
  )
  if (isBackground) paintAxes(context, currentView)
  context.rect(-left, -top, width, height)
  context.clip()
  context.beginPath()
}

const requestRepaint = useDeferredEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context || !view) return
  const isCleared = !isBackground || view !== paintedView
  if (isCleared) resetCanvas(context, view)
  paintedView = view
  painter({ ...view, context, isCleared, requestRepaint })
}, scheduleBeforePaint)
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" @contextrestored="((paintedView = undefined), requestRepaint())" />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
