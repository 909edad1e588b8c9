import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { Player, SMALL_DESKTOP, test } from './Player'

test.use({ ...SMALL_DESKTOP, picture: true })

test('a lost graphics context is explained, and the run goes on once it is back', async ({ player, page }) => {
  await player.start('star129')
  await player.place(-1, 1)
  const context = await page
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'))
  await context.evaluate((extension) => extension?.loseContext())
  await expect(player.text('graphics.lost')).toBeVisible()

  await context.evaluate((extension) => extension?.restoreContext())
  await expect(player.text('graphics.lost')).toBeHidden()
  await player.place(0, 1)
  await expect(player.button('step.placeMore', { count: 3 })).toBeVisible()
  await player.snap('restored')
})

test('a second tab offers to take over, and carries on from the first', async ({ player, context }) => {
  await player.start('star129')
  await player.place(-1, 1)
  await expect(player.stone('MINER')).toBeVisible()

  const second = new Player(await context.newPage(), 'en', false)
  await second.page.goto('/#/game')
  await second.press('otherTab.takeOver')
  await expect(second.stone('MINER')).toBeVisible()
  await expect(player.text('otherTab.title')).toBeVisible()
})

test('an exported file opens again, and one cut short changes nothing', async ({ player, page }) => {
  await player.start('star129')
  await player.place(-1, 1)
  await player.press('hud.menu')
  await player.press('saves.title')
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('saves.export')])
  const saved = readFileSync(await download.path())
  const offer = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer })

  await player.start('another island')
  await player.press('hud.menu')
  await player.press('saves.title')
  await offer(saved.subarray(0, 500))
  await expect(page.getByText(player.t('fileProblem.notJson'))).toBeVisible()
  await expect(page.locator('canvas')).toBeInViewport({ ratio: 1 })
  // A trial click fails if the dialog lies over the message.
  await page.locator('[aria-live]').getByRole('button').click({ trial: true })
  await player.snap('refused')
  await offer(saved)
  await expect(player.stone('MINER')).toBeVisible()
})
