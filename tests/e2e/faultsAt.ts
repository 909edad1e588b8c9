import type { Page } from '@playwright/test'
import { settle } from './frames'
import { layoutFaults } from './layoutFaults'

export const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 }

/** Sets the tokens that the interface size and the device's safe area come through, and finds the faults. */
export async function faultsAt(page: Page, scale = 1, insets = NO_INSETS) {
  await page.evaluate(
    ([scale, insets]) => {
      const { style } = document.documentElement
      style.setProperty('--scale', String(scale))
      for (const [side, pixels] of Object.entries(insets)) style.setProperty(`--safe-${side}`, `${pixels}px`)
    },
    [scale, insets] as const,
  )
  await settle(page)
  return page.evaluate(layoutFaults)
}
