import { closeTo, open, PATHS } from '../../../app/navigation'
import type { Driver } from '../engine/Driver'
import type { Action } from './keys'

const ZOOM_STEP = 1.5

export const leave = (): void => closeTo(PATHS.menu)

/** What the bar's buttons do, and their keys. */
export function actionsOf(driver: Driver): Record<Action, () => void> {
  const { viewport, heatView } = driver.display
  return {
    pause: () => driver.paused.set(!driver.paused.get()),
    step: () => driver.step(),
    undo: () => driver.undo(),
    clear: () => driver.clear(),
    heatView: () => heatView.set(!heatView.get()),
    zoomOut: () => viewport.zoom(1 / ZOOM_STEP),
    zoomIn: () => viewport.zoom(ZOOM_STEP),
    fit: () => viewport.fit(),
    scenes: () => open(`${PATHS.sand}/scenes`),
    journal: () => open(`${PATHS.sand}/journal`),
    controls: () => open(`${PATHS.sand}/controls`),
    settings: () => open(`${PATHS.sand}/settings`),
  }
}
