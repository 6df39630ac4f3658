import { computeHeatMap } from './heat-map'
import { compareLevels } from './simulation'
import { toTargetView, type ProbabilityMap, type ViewSnapshot } from './review'

export const battleshipJobs = {
  computeProbabilities: (position: ViewSnapshot): ProbabilityMap => computeHeatMap(toTargetView(position)),

  /** Returns the shot count of each level for `gameCount` games, starting at `firstGameIndex`. */
  compareLevels: (
    seed: number,
    firstGameIndex: number,
    gameCount: number,
    announceSunk: boolean,
  ): number[][] =>
    Array.from({ length: gameCount }, (_, index) =>
      compareLevels(seed, firstGameIndex + index, announceSunk),
    ),
}
