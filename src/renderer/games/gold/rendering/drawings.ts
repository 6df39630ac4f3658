// Drawings use a 100 × 100 coordinate space. The canvas and the SVG components both render them.
import { PLAYER_LABELS } from '@/games/gold/settings'
import type { Drawing } from '@/renderer/components/board/sprites'

export const PLAYER_COLOR_TOKENS = ['--cobalt', '--coral', '--leaf', '--ink']

/** In ascending order of value: a more valuable coin is larger and brighter. */
const COIN_STYLES = [
  { radius: 31, face: '#e9b27c', rim: '#b8763a', edge: '#8a5222' },
  { radius: 35, face: '#f3e2ae', rim: '#c7ab5e', edge: '#957a33' },
  { radius: 39, face: '#fad45c', rim: '#dba521', edge: '#a5760c' },
  { radius: 44, face: '#ffcb2e', rim: '#e8920f', edge: '#a86200' },
]

const getCoinStyle = (value: number) => COIN_STYLES[Math.min(Math.ceil(value / 5), COIN_STYLES.length) - 1]

export const getCoinColor = (value: number): string => getCoinStyle(value).rim

const createCirclePath = (radius: number, y = 50) =>
  `M${50 - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

const getPointsOnCircle = (count: number, radius: number, y: number) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count
    return { x: 50 + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
  })

const createDottedRingPath = (count: number, radius: number, y: number, dotRadius: number) =>
  getPointsOnCircle(count, radius, y)
    .map(
      ({ x, y }) =>
        `M${x - dotRadius} ${y}a${dotRadius} ${dotRadius} 0 1 0 ${2 * dotRadius} 0a${dotRadius} ${dotRadius} 0 1 0 ${-2 * dotRadius} 0z`,
    )
    .join('')

/** A negative `value` is hidden gold, which is drawn as a dotted outline. */
export function createCoinDrawing(value: number): Required<Drawing> {
  const absoluteValue = Math.abs(value)
  const { radius, face, rim, edge } = getCoinStyle(absoluteValue)
  const label = String(absoluteValue)
  const size = Math.min(46, (radius * 2.5) / label.length)
  const text = { value: label, size, baseline: 48 + size * 0.35 }
  if (value < 0) {
    const shapes = [
      { path: createCirclePath(40, 48), fill: '--turquoise-soft' },
      { path: createDottedRingPath(14, 40, 48, 4.5), fill: '--turquoise' },
    ]
    return { shapes, text: { ...text, fill: '--turquoise' } }
  }
  const shapes = [
    { path: createCirclePath(radius, 54), fill: edge },
    { path: createCirclePath(radius, 48), fill: rim },
    { path: createCirclePath(radius - 5, 48), fill: face },
  ]
  return { shapes, text: { ...text, fill: '--glaze-ink' } }
}

const PAWN_OUTLINE =
  'M50 0a33 33 0 0 0-22 57c-2 8-7 13-13 17q-7 5-7 13v4q0 9 9 9h66q9 0 9-9v-4q0-8-7-13c-6-4-11-9-13-17A33 33 0 0 0 50 0z'
const PAWN_BODY =
  'M50 5a28 28 0 0 0-16 51c-2 11-8 17-16 22q-5 4-5 9v3q0 5 5 5h64q5 0 5-5v-3q0-5-5-9c-8-5-14-11-16-22A28 28 0 0 0 50 5z'

export function createPawnDrawing(playerIndex: number): Required<Drawing> {
  return {
    shapes: [
      { path: PAWN_OUTLINE, fill: '--surface' },
      { path: PAWN_BODY, fill: PLAYER_COLOR_TOKENS[playerIndex] },
      { path: 'M13 85h74v5q0 5-5 5H18q-5 0-5-5z', fill: '#0000003d' },
      { path: 'M35 60h30l2 6H33z', fill: '#ffffff59' },
    ],
    text: { value: PLAYER_LABELS[playerIndex], size: 44, baseline: 48, fill: '--on-accent' },
  }
}
