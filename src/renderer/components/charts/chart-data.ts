export interface ChartSeries {
  readonly label: string
  /** A CSS token such as `--ink`, for a series that already has a color elsewhere in the UI. */
  readonly color?: string
  /** One value per entry of `ChartData.labels`. `null` leaves a gap. */
  readonly values: readonly (number | null)[]
}

export interface ChartData {
  readonly kind: 'line' | 'bar'
  /** The x-axis categories. */
  readonly labels: readonly (string | number)[]
  readonly series: readonly ChartSeries[]
  readonly xTitle?: string
  readonly yTitle?: string
  readonly isLogarithmic?: boolean
  readonly yMin?: number
  readonly yMax?: number
  /** Formats a value for the y axis and tooltips. */
  readonly formatValue?: (value: number) => string
}
