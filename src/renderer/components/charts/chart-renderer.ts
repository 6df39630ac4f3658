// Only ChartView imports this module, lazily, so that screens without a chart never load chart.js.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js'
import type { ChartData } from './chart-data'
import { yieldToMain } from '@/renderer/services/scheduler'
import { formatNumber } from '@/renderer/services/language'

Chart.register(BarController, BarElement, LineController, LineElement, PointElement)
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip)

/** Each series has its own dash, point style and hatching, so that color is never the only distinction. */
const SERIES_STYLES = [
  { color: '--cobalt', dash: [], point: 'circle', hatch: '' },
  { color: '--coral', dash: [8, 5], point: 'triangle', hatch: 'M0 8 8 0' },
  { color: '--leaf', dash: [2, 4], point: 'rect', hatch: 'M0 4H8' },
  { color: '--gold', dash: [10, 4, 2, 4], point: 'rectRot', hatch: 'M0 0 8 8M0 8 8 0' },
  { color: '--turquoise', dash: [16, 5], point: 'crossRot', hatch: 'M4 0V8' },
] as const

const MAX_POINT_MARKERS = 60

function createHatchPattern(color: string, lineColor: string, hatchPath: string): CanvasPattern | string {
  const tile = new OffscreenCanvas(8, 8).getContext('2d')
  if (!tile) return color
  tile.fillStyle = color
  tile.fillRect(0, 0, 8, 8)
  tile.strokeStyle = lineColor
  tile.lineWidth = 1.5
  tile.stroke(new Path2D(hatchPath))
  return tile.createPattern(tile.canvas, 'repeat') ?? color
}

function createChartConfig(canvas: HTMLCanvasElement, data: ChartData) {
  const { kind, labels, series, isLogarithmic, formatValue = formatNumber } = data
  const style = getComputedStyle(canvas)
  const getToken = (name: string) => style.getPropertyValue(name).trim()
  const fontSize = parseFloat(style.fontSize)
  Chart.defaults.font = { family: getToken('--font'), size: fontSize, weight: 700 }
  Chart.defaults.color = getToken('--muted')
  Chart.defaults.borderColor = getToken('--line')

  const datasets = series.map(({ label, values }, index) => {
    const seriesStyle = SERIES_STYLES[index % SERIES_STYLES.length]
    const color = getToken(series[index].color ?? seriesStyle.color)
    return {
      label,
      data: [...values],
      borderColor: color,
      backgroundColor:
        kind === 'bar' ? createHatchPattern(color, getToken('--surface'), seriesStyle.hatch) : color,
      borderWidth: kind === 'bar' ? 1 : fontSize / 6,
      borderDash: [...seriesStyle.dash],
      // Keeps points on the top or bottom edge from being clipped.
      clip: fontSize / 2,
      pointStyle: seriesStyle.point,
      pointRadius: labels.length > MAX_POINT_MARKERS ? 0 : fontSize / 4,
    }
  })
  const hasTickLabel = (value: number) => !isLogarithmic || Number.isInteger(Math.log10(value))

  return {
    type: kind,
    data: { labels: [...labels], datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          title: { display: Boolean(data.xTitle), text: data.xTitle },
          grid: { display: false },
          ticks: { maxRotation: 0, autoSkipPadding: fontSize },
        },
        y: {
          type: isLogarithmic ? 'logarithmic' : 'linear',
          min: data.yMin,
          max: data.yMax,
          title: { display: Boolean(data.yTitle), text: data.yTitle },
          ticks: { callback: (value) => (hasTickLabel(Number(value)) ? formatValue(Number(value)) : null) },
        },
      },
      plugins: {
        legend: { display: series.length > 1, labels: { usePointStyle: kind === 'line' } },
        tooltip: {
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${formatValue(Number(raw))}` },
        },
      },
    },
  } satisfies ChartConfiguration<ChartData['kind'], (number | null)[], string | number>
}

/** Manages a chart on `canvas`. Creation, axes, data and rendering run in separate tasks to avoid jank. */
export function createChartRenderer(canvas: HTMLCanvasElement) {
  let chart: Chart<ChartData['kind'], (number | null)[], string | number> | undefined
  let kind: ChartData['kind'] | undefined
  let latestRequestId = 0
  let isRenderEnabled = false

  function destroyChart() {
    latestRequestId++
    chart?.destroy()
  }

  async function renderChart(data: ChartData) {
    if (data.kind !== kind) destroyChart()
    const requestId = ++latestRequestId
    const config = createChartConfig(canvas, data)
    isRenderEnabled = false
    if (data.kind !== kind) {
      kind = data.kind
      const plugins = [{ id: 'defer-render', beforeRender: () => isRenderEnabled }]
      const options = {
        ...config.options,
        responsive: false,
        scales: { x: { display: false }, y: { display: false } },
      }
      chart = new Chart(canvas, { type: kind, data: { datasets: [] }, options, plugins })
      await yieldToMain()
      if (requestId === latestRequestId) Object.assign(chart, { options: config.options }).update()
      await yieldToMain()
    }
    if (!chart || requestId !== latestRequestId) return
    Object.assign(chart, { data: config.data, options: config.options }).update()
    await yieldToMain()
    if (requestId !== latestRequestId) return
    isRenderEnabled = true
    chart.render()
  }

  return { renderChart, destroyChart }
}
