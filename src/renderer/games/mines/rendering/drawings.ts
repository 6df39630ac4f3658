import type { CellFace } from './faces'

/** Shared by the canvas and the SVG pictures. A cell is 100 units wide; each `fill` is a CSS token name. */
export interface Drawing {
  readonly shapes: readonly { readonly path: string; readonly fill: string }[]
  readonly text?: { readonly value: string; readonly fill: string; readonly scale?: number }
}

export const TEXT_STYLE = { size: 62, x: 50, baseline: 71, weight: 900 }

const createTilePath = (top: number, height: number) =>
  `M15 ${top}h70q12 0 12 12v${height - 24}q0 12-12 12H15q-12 0-12-12V${top + 12}q0-12 12-12z`
const createCirclePath = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`

const CLOSED_CELL_SHAPES = [
  { path: createTilePath(3, 94), fill: '--turf-edge' },
  { path: createTilePath(3, 87), fill: '--turf' },
]
const FLAG_SHAPES = [
  { path: 'M33 18h7v52h9q4 0 4 4v4H20v-4q0-4 4-4h9z', fill: '--glaze-white' },
  { path: 'M38 14l45 19-45 21z', fill: '--glaze-white' },
  { path: 'M41 20l32 13-32 15z', fill: '--glaze-coral' },
]
const createMineShapes = (fill: string, background: string) => [
  { path: createTilePath(3, 94), fill: background },
  { path: 'M46 15h8v70h-8zM15 46h70v8H15z', fill },
  { path: 'M23 28l5-5 49 49-5 5zM72 23l5 5-49 49-5-5z', fill },
  { path: createCirclePath(50, 50, 25), fill },
  { path: createCirclePath(42, 42, 6), fill: background },
]
const CROSS_SHAPE = { path: 'M16 23l7-7 61 57-7 7zM77 16l7 7-61 57-7-7z', fill: '--glaze-ink' }

const NUMBER_COLORS = [
  '--muted',
  '--cobalt',
  '--leaf',
  '--coral',
  '--turquoise',
  '--gold',
  '--ink',
  '--ink',
  '--ink',
]

const DRAWINGS: Record<Exclude<CellFace, number | `${number}%`>, Drawing> = {
  closed: { shapes: CLOSED_CELL_SHAPES },
  start: {
    shapes: [
      ...CLOSED_CELL_SHAPES,
      { path: 'M50 16l9 21 23 2-17 15 5 22-20-12-20 12 5-22-17-15 23-2z', fill: '--glaze-gold' },
    ],
  },
  flag: { shapes: [...CLOSED_CELL_SHAPES, ...FLAG_SHAPES] },
  wrongFlag: { shapes: [...CLOSED_CELL_SHAPES, ...FLAG_SHAPES, CROSS_SHAPE] },
  question: { shapes: CLOSED_CELL_SHAPES, text: { value: '?', fill: '--glaze-white' } },
  mine: { shapes: createMineShapes('--ink', '--line') },
  exploded: { shapes: createMineShapes('--glaze-white', '--glaze-coral') },
}

/** Returns a drawing of `percent` as text above a proportionally filled bar. */
function createProbabilityDrawing(percent: number): Drawing {
  const background = percent === 0 ? '--glaze-turquoise' : percent === 100 ? '--glaze-coral' : '--turf'
  return {
    shapes: [
      CLOSED_CELL_SHAPES[0],
      { path: createTilePath(3, 87), fill: background },
      { path: 'M14 72h72v9H14z', fill: '--glaze-white' },
      { path: `M14 72h${0.72 * percent}v9H14z`, fill: '--glaze-ink' },
    ],
    text: { value: String(percent), fill: '--glaze-white', scale: 0.75 },
  }
}

const isProbabilityFace = (face: string): face is `${number}%` => face.endsWith('%')

export function getDrawing(face: CellFace): Drawing {
  if (typeof face !== 'number')
    return isProbabilityFace(face) ? createProbabilityDrawing(parseInt(face)) : DRAWINGS[face]
  return {
    shapes: [
      { path: createTilePath(3, 94), fill: '--line' },
      { path: createTilePath(6, 91), fill: face === 0 ? '--sunken' : '--surface' },
    ],
    text: { value: String(face), fill: face === 0 ? '--outline' : NUMBER_COLORS[face] },
  }
}
