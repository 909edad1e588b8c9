import { gzipSync } from 'node:zlib'
import { expect, type Page } from '@playwright/test'
import { PHONE, test } from './Player'
import { plannedSave } from './saves'

const KB = 1000

/** Lets scripts through, in the order they are asked for, until they weigh `budget` gzipped. The rest wait. */
async function ration(page: Page, budget: number) {
  const ledger = { spent: 0, waiting: [] as (() => Promise<void>)[], budget }
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch()
    const weight = gzipSync(await response.body()).length
    const deliver = () => ((ledger.spent += weight), route.fulfill({ response }))
    if (ledger.waiting.length > 0 || ledger.spent + weight > ledger.budget) ledger.waiting.push(deliver)
    else await deliver()
  })
  return ledger
}

// Russian weighs more than English.
test.use({ ...PHONE, viewport: { width: 320, height: 568 } })

test('the menu answers on 150 KB of script, and the first stone is placed on 500 KB', async ({ player, page }) => {
  const ledger = await ration(page, 150 * KB)
  await page.goto('/')
  await player.press('menu.newGame')
  await expect(page).toHaveURL(/#\/new$/)
  await expect(page.getByRole('progressbar')).toBeVisible()
  console.log(`The menu answered on ${ledger.spent} bytes`)

  ledger.budget = Infinity
  await Promise.all(ledger.waiting.splice(0).map((deliver) => deliver()))
  await page.getByLabel(player.t('menu.seed')).fill('star129')
  // The worlds with levels load all that Meadow does, and their scenery.
  await player.hit(page.getByRole('radio', { name: player.t('content:world.river.name') }))
  await player.press('menu.start')
  await player.place(-1, 1)
  await expect(player.stone('MINER')).toBeVisible()
  console.log(`The first stone was placed on ${ledger.spent} bytes`)
  expect(ledger.spent).toBeLessThanOrEqual(500 * KB)
})

test('nothing is redrawn while paused, under a dialog or hidden', async ({ player, page }) => {
  await page.addInitScript(() => {
    localStorage['tanabata.settings'] = JSON.stringify({ graphics: 'medium' })
    const { clear } = WebGL2RenderingContext.prototype
    globalThis.redraws = 0
    WebGL2RenderingContext.prototype.clear = function (mask) {
      globalThis.redraws++
      clear.call(this, mask)
    }
  })
  const redrawsInTenFrames = () =>
    page.evaluate(async () => {
      const before = globalThis.redraws
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame)
      return globalThis.redraws - before
    })
  const expectRest = () => expect.poll(redrawsInTenFrames).toBe(0)
  const expectMotion = () => expect.poll(redrawsInTenFrames).toBeGreaterThanOrEqual(9)

  await page.goto('/')
  await expectMotion()
  await player.press('settings.title')
  await expectRest()

  await player.open(plannedSave(2, ({ name }) => name === 'wave', 30))
  await expectRest()
  await player.press('step.resume')
  await expectMotion()

  // A headless page is never really hidden, so it is told that it is.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expectRest()
})
