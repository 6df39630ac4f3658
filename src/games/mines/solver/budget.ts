/** Limits work units instead of time, so that a position has the same result on every machine. */
export class Budget {
  constructor(public remaining: number) {}

  /** Subtracts `workUnits`. Returns false once `remaining` is negative. */
  tryConsume(workUnits: number): boolean {
    return (this.remaining -= workUnits) >= 0
  }
}
