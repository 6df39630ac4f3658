import type { BoardFrame } from './painter'

/** A vector image in a 100 × 100 box. Each `fill` is a color or the name of a CSS token. */
export interface Drawing {
  readonly shapes: readonly { path: string; fill: string }[]
  /** Centered horizontally. */
  readonly text?: { value: string; size: number; baseline: number; fill: string }
}

type PaintContext = Pick<BoardFrame, 'context' | 'getToken'>

/** Paints a drawing, `size` pixels wide, with its top-left corner at (`x`, `y`). */
export function paintDrawing(
  { context, getToken }: PaintContext,
  { shapes, text }: Drawing,
  x: number,
  y: number,
  size: number,
) {
  const resolveColor = (fill: string) => (fill.startsWith('--') ? getToken(fill) : fill)
  context.save()
  context.transform(size / 100, 0, 0, size / 100, x, y)
  for (const { path, fill } of shapes) {
    context.fillStyle = resolveColor(fill)
    context.fill(new Path2D(path))
  }
  if (text) {
    context.fillStyle = resolveColor(text.fill)
    context.font = `900 ${text.size}px ${getToken('--font')}`
    context.textAlign = 'center'
    context.textBaseline = 'alphabetic'
    context.fillText(text.value, 50, text.baseline)
  }
  context.restore()
}

/** Caches one rasterized sprite per key for the current zoom and theme, as a board shows thousands. */
export function createSpriteCache<Key>(getDrawing: (key: Key) => Drawing) {
  const sprites = new Map<Key, HTMLCanvasElement>()
  let cachedStyleKey = ''
  return ({ cellSize, getToken, pixelRatio }: BoardFrame) => {
    const spriteSize = Math.round(cellSize * pixelRatio)
    const styleKey = `${spriteSize} ${getToken('--surface')} ${document.fonts.status}`
    if (styleKey !== cachedStyleKey) sprites.clear()
    cachedStyleKey = styleKey
    return (key: Key): HTMLCanvasElement => {
      let sprite = sprites.get(key)
      if (sprite) return sprite
      sprite = Object.assign(document.createElement('canvas'), { width: spriteSize, height: spriteSize })
      paintDrawing(
        { context: sprite.getContext('2d') as CanvasRenderingContext2D, getToken },
        getDrawing(key),
        0,
        0,
        spriteSize,
      )
      sprites.set(key, sprite)
      return sprite
    }
  }
}
