import { createSpriteCache } from '@/renderer/components/board/sprites'
import { getDrawing, TEXT_STYLE } from './drawings'
import type { CellFace } from './faces'

export const getSpriteLookup = createSpriteCache((face: CellFace) => {
  const { shapes, text } = getDrawing(face)
  const size = TEXT_STYLE.size * (text?.scale ?? 1)
  const baseline = TEXT_STYLE.baseline - TEXT_STYLE.size + size
  return { shapes, text: text && { ...text, size, baseline } }
})
