import { preloadable } from '../../app/preloadable'

/** The parts of the game screen that the first stone can do without. */
export const PANELS = {
  info: preloadable(async () => (await import('../info/InfoPanel')).InfoPanel),
  debug: preloadable<object>(async () => (await import('../hud/DebugOverlay')).DebugOverlay),
  practice: preloadable<object>(async () => (await import('../hud/PracticeTools')).PracticeTools),
}
