import { expect } from '@playwright/test'
import type { Screen } from './screens'

const dialog =
  (name: string): Screen =>
  async ({ page }) => {
    await page.goto(`/#/sand/${name}`)
    await expect(page.getByRole('dialog')).toBeVisible()
  }

/** Each follows from the one before. */
export const SAND_SCREENS = {
  sand: async (player) => {
    await player.page.goto('/#/sand')
    await expect(player.board).toHaveAttribute('aria-busy', 'false')
    // Empty and still, it makes no discovery whose notice would cover the canvas.
    for (const key of ['n', 'Delete']) await player.board.press(key)
    await player.hit(player.board)
    await expect(player.text('sand:invitation')).toBeHidden()
  },
  // All that can lie over the canvas, and the element with the longest name and a second slider.
  sandCrowded: async (player) => {
    const { page, t } = player
    await player.press('sand:action.heatView')
    await player.hit(page.getByRole('radio', { name: t('sand:element.electricity.name') }))
    await player.board.press('ArrowDown')
    await expect(page.getByRole('group', { name: t('sand:reading.title') })).toBeVisible()
  },
  sandScenes: dialog('scenes'),
  sandJournal: dialog('journal'),
  sandControls: dialog('controls'),
} satisfies Record<string, Screen>
