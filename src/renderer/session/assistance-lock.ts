import { inject, provide, toRef, type InjectionKey, type Ref } from 'vue'

const ASSISTANCE_LOCK_KEY: InjectionKey<Readonly<Ref<boolean>>> = Symbol('isAssistanceLocked')

/** Tells the descendant components whether the displayed game's hints and answers are locked. */
export const provideAssistanceLock = (isLocked: () => boolean) =>
  provide(ASSISTANCE_LOCK_KEY, toRef(isLocked))

/** Returns the provided lock state, which is `false` if there is no provider. */
export const useAssistanceLock = () => inject(ASSISTANCE_LOCK_KEY, toRef(false))
