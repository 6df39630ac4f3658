import { getDenominations, getDistance, NO_CELL, type Board } from './board'
import { Game } from './game'
import { countMoves } from './gold-map'
import { getPlayerCell, type Player } from './player'
import { findLostTargets, STANDARD_STRATEGIES, type Strategy, type PlayerView } from './strategies'

const CANDIDATE_ROUTE_COUNT = 6
const TARGETS_PER_ROUTE = 3

/** Weight of each target of a route relative to the previous one, since an opponent may reach it first. */
const DISCOUNT_FACTOR = 0.8

const ROLLOUT_COUNT = 4

/**
 * A rollout's cost grows with the piece and cell counts, and its errors in predicting opponents accumulate.
 */
const MAX_ROLLOUT_PIECE_COUNT = 40
const MAX_ROLLOUT_CELL_COUNT = 2500

const ROLLOUT_STRATEGY = STANDARD_STRATEGIES[3]

/**
 * Returns the most profitable targets, sorted by the discounted profit of a short route that starts at each.
 */
function rankByRoute({ settings, gold, players }: PlayerView, player: Readonly<Player>): number[] {
  const { columnCount, stepsPerMove } = settings
  const profit = { moveCost: settings.moveCost[player.playerIndex], stepsPerMove }
  const currentCell = getPlayerCell(settings, player)
  const lostTargets = findLostTargets(settings, players, player)

  function estimateRouteProfit(firstTarget: number): number {
    const unavailableCells = [...lostTargets]
    let total = lostTargets.includes(firstTarget) ? -gold.getValue(firstTarget) : 0
    for (
      let targetCount = 0, from = currentCell, to = firstTarget, weight = 1;
      to !== NO_CELL;
      weight *= DISCOUNT_FACTOR
    ) {
      const moveCount = countMoves(getDistance(settings, from, to), stepsPerMove)
      total += weight * (gold.getValue(to) - moveCount * profit.moveCost)
      if (++targetCount === TARGETS_PER_ROUTE) break
      unavailableCells.push(to)
      from = to
      to = gold.findBest({
        from: { x: from % columnCount, y: (from / columnCount) | 0 },
        profit,
        excludedCells: unavailableCells,
      })
    }
    return total
  }

  const excludedCells = [currentCell]
  const routes = []
  while (routes.length < CANDIDATE_ROUTE_COUNT) {
    const firstTarget = gold.findBest({ from: player, profit, excludedCells })
    if (firstTarget === NO_CELL) break
    excludedCells.push(firstTarget)
    routes.push({ firstTarget, routeProfit: estimateRouteProfit(firstTarget) })
  }
  return routes
    .sort((left, right) => right.routeProfit - left.routeProfit)
    .map(({ firstTarget }) => firstTarget)
}

function createVisibleBoard({ settings: { rowCount, columnCount }, gold }: PlayerView): Board {
  const cells = new Int32Array(gold.count)
  for (let cell = 0, foundCount = 0; foundCount < cells.length; cell++)
    if (gold.getValue(cell) > 0) cells[foundCount++] = cell
  const values = cells.map((cell) => gold.getValue(cell))
  return { rowCount, columnCount, cells, values, denominations: getDenominations(values) }
}

/**
 * Simulates the rest of the game for each of `targets` and returns the one with the highest final balance.
 * The opponents' strategies are unknown, so it assumes their defaults, and strategy D for itself.
 */
function selectByRollout(view: PlayerView, { playerIndex }: Readonly<Player>, targets: number[]): number {
  const board = createVisibleBoard(view)
  const strategies = STANDARD_STRATEGIES.with(playerIndex, ROLLOUT_STRATEGY)
  const finalGold = targets.map((target) => {
    const players = view.players.map((player) => ({ ...player }))
    players[playerIndex].target = target
    new Game(board, view.settings, { strategies, resume: { players, playerIndex } }).playToEnd()
    return players[playerIndex].gold
  })
  return targets[finalGold.indexOf(Math.max(...finalGold))]
}

/** Strategy E: compares short routes, or full rollouts once few pieces remain. */
export const MASTER_STRATEGY: Strategy = {
  revealsHiddenGold: false,
  chooseTarget(view, player) {
    const { gold, settings } = view
    const targets = rankByRoute(view, player)
    if (targets.length === 0) return NO_CELL
    const canRunRollouts =
      gold.count <= MAX_ROLLOUT_PIECE_COUNT &&
      settings.rowCount * settings.columnCount <= MAX_ROLLOUT_CELL_COUNT
    return canRunRollouts ? selectByRollout(view, player, targets.slice(0, ROLLOUT_COUNT)) : targets[0]
  },
}
