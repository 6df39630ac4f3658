import { usePreferredDark } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'

/**
 * Returns a ref to a caching function that reads CSS custom properties of `element`.
 * The function is replaced when the theme changes or the fonts finish loading.
 */
export function useTokenReader(element: Readonly<Ref<Element | null>>) {
  function createReader() {
    const cache = new Map<string, string>()
    return (name: string): string => {
      if (!cache.has(name) && element.value)
        cache.set(name, getComputedStyle(element.value).getPropertyValue(name))
      return cache.get(name) ?? ''
    }
  }

  const tokenReader = shallowRef(createReader())
  const resetReader = () => (tokenReader.value = createReader())
  watch(usePreferredDark(), resetReader)
  void document.fonts.ready.then(resetReader)
  return tokenReader
}
