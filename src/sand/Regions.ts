/** Regions are 16 cells a side. No cell may change another, or look at one, from further than half of that. */
export const REGION_SHIFT = 4
export const REGION_SIDE = 1 << REGION_SHIFT

/** Which parts of a world one system has to visit. Rows and columns are those of regions. */
export class Regions {
  readonly columns: number
  readonly rows: number
  /** The last tick for which each is awake. There is a spare ring around them, so that waking needs no bounds. */
  private readonly until: Int32Array
  private readonly rowUntil: Int32Array

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / REGION_SIDE)
    this.rows = Math.ceil(height / REGION_SIDE)
    this.until = new Int32Array((this.columns + 2) * (this.rows + 2)).fill(-1)
    this.rowUntil = new Int32Array(this.rows + 2).fill(-1)
  }

  isAwake(column: number, row: number, tick: number): boolean {
    return this.until[(row + 1) * (this.columns + 2) + column + 1]! >= tick
  }

  isRowAwake(row: number, tick: number): boolean {
    return this.rowUntil[row + 1]! >= tick
  }

  /** Wakes a region and the eight around it, for the rest of this tick and all of the next. */
  wakeAround(column: number, row: number, tick: number): void {
    const { until, rowUntil } = this
    for (let near = row; near <= row + 2; near++) {
      const first = near * (this.columns + 2) + column
      until[first] = until[first + 1] = until[first + 2] = rowUntil[near] = tick + 1
    }
  }

  wakeAll(tick: number): void {
    this.until.fill(tick + 1)
    this.rowUntil.fill(tick + 1)
  }

  isAsleep(tick: number): boolean {
    return this.rowUntil.every((until) => until < tick)
  }
}
