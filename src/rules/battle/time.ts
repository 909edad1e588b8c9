export const TICKS_PER_SECOND = 30
export const TICK_SECONDS = 1 / TICKS_PER_SECOND

/** Sums of thirtieths fall a hair short of a whole; this keeps a timer from being a tick late for it. */
export const ROUNDING = 1e-9

/** The first tick by which this many seconds have passed. */
export const ticksIn = (seconds: number): number => Math.ceil(seconds * TICKS_PER_SECOND - ROUNDING)
