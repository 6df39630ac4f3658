/** Returns the minimum step count for every reachable value, by trying each operator on each pair. */
export function computeMinStepCounts(numbers) {
  const minStepCounts = new Map()
  const visitedKeys = new Set()
  function visitState(remaining) {
    const key = remaining.join()
    if (visitedKeys.has(key)) return
    visitedKeys.add(key)
    const stepCount = numbers.length - remaining.length
    for (const value of remaining)
      minStepCounts.set(value, Math.min(stepCount, minStepCounts.get(value) ?? stepCount))
    remaining.forEach((high, secondIndex) => {
      remaining.slice(0, secondIndex).forEach((low, firstIndex) => {
        const rest = remaining.filter((_, index) => index !== firstIndex && index !== secondIndex)
        for (const result of [high + low, high - low, high * low, high / low]) {
          if (result > 0 && Number.isInteger(result)) visitState([...rest, result].sort((a, b) => a - b))
        }
      })
    })
  }
  visitState(numbers.toSorted((a, b) => a - b))
  return minStepCounts
}

export function findClosestValue(minStepCounts, target) {
  const getSortKey = ([value, stepCount]) =>
    Math.abs(value - target) * 10 + stepCount + (value > target ? 0.5 : 0)
  const [value, stepCount] = [...minStepCounts].reduce((best, entry) =>
    getSortKey(entry) < getSortKey(best) ? entry : best,
  )
  return { value, steps: stepCount }
}
