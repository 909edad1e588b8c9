import { expect } from '@playwright/test'
import { plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { encodeReplay } from '../../src/save/replayFile'
import { SMALL_DESKTOP, test } from './Player'

test.use(SMALL_DESKTOP)

const MOST_SEEDS = 20

/** Made afresh, so that the test outlives any tuning of the rules. */
function aVictory() {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    const { run, recording } = playRun({ mode: 'campaign', difficulty: 'easy', seed: `watch-${attempt}` }, plannerBot())
    if (run.phase.name === 'won') return { run, text: encodeReplay({ settings: run.settings, recording }) }
  }
  throw new Error(`The planner won on none of ${MOST_SEEDS} seeds`)
}

test("a bot's winning campaign is watched to the victory screen", async ({ player, page }) => {
  const { run, text } = aVictory()
  const heading = page.getByRole('heading', { level: 1 })
  const battle = page.getByText(/ · \d+ left$/)

  await page.goto('/')
  await page.getByRole('button', { name: 'Profile' }).click()
  await page.getByRole('radio', { name: 'History' }).click()
  await page
    .getByLabel('Open a replay file')
    .setInputFiles({ name: 'victory.json', mimeType: 'application/json', buffer: Buffer.from(text) })

  await expect(heading).toHaveText('Wave 1/50')
  await expect(page.getByRole('group', { name: 'The replayed board' }).locator('canvas')).toBeVisible()
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('ArrowUp')
  await expect(battle).toBeVisible()
  await expect(heading).toHaveText('Wave 2/50')

  await page.getByRole('button', { name: 'Pause' }).click()
  await page.getByRole('slider', { name: 'Go to a wave' }).fill('50')
  await expect(page.getByText('A new round')).toBeVisible()
  await expect(heading).toHaveText('Wave 50/50')
  await expect(page).toHaveURL(/#\/replay\/file\/50$/)

  await page.getByRole('button', { name: 'Faster' }).click({ clickCount: 2 })
  await expect(page.getByLabel('Speed')).toHaveText('16×')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(battle).toBeVisible()

  const victory = page.getByRole('dialog', { name: 'Victory' })
  await player.waitFor(victory)
  await expect(victory).toContainText(`Health${run.player.health}Waves cleared50`)
  await expect(victory).toContainText('Every wave ended exactly as recorded.')
  await player.snap('victory')
})
