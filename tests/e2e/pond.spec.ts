import { expect, type Page } from '@playwright/test'
import { required } from '../../src/lib/required'
import { anAngler } from '../support/anAngler'
import { PHONE, Player, test } from './Player'

test.use({ ...PHONE, locale: 'en-GB' })

const NOON = 360_000

/** Plays one cast with a finger, by what the screen shows. The clock waits for each move, however slow the machine. */
async function catchFish(player: Player, page: Page) {
  const devtools = await page.context().newCDPSession(page)
  const { x, y } = required((await player.button('pond:pond.step.cast').boundingBox()) ?? undefined)
  let held = false
  async function hold(down: boolean) {
    const touchPoints = down ? [{ x: x + 40, y: y + 20 }] : []
    if (held !== down)
      await devtools.send('Input.dispatchTouchEvent', { type: down ? 'touchStart' : 'touchEnd', touchPoints })
    held = down
  }
  const look = () =>
    page.evaluate(() => ({
      landed: document.querySelector('[role=dialog]') !== null,
      step: document.querySelector<HTMLElement>('[data-step]')?.dataset.step,
      tension: Number(document.querySelector('[role=meter]')?.ariaValueNow),
    }))

  await page.clock.pauseAt(NOON + 60_000)
  await hold(true)
  for (let seen = await look(); !seen.landed; seen = await look()) {
    expect(seen.step, 'the fish is still on').not.toBe('cast')
    await hold(seen.step === 'hook' || seen.tension < 50)
    await page.clock.runFor(200)
  }
  await hold(false)
  await page.clock.resume()
}

test('catch a fish, keep it, see it swim, switch language, buy a slot, reload and release it', async ({
  player,
  page,
}) => {
  await page.clock.install({ time: NOON })
  await player.importProfile(anAngler({ earned: 1499 }))
  await page.goto('/#/')
  // The scenery's motion is costly to paint in software, and the catch does not need it.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await player.press('menu.pond')
  await catchFish(player, page)

  const card = page.getByRole('dialog')
  const name = required((await card.getByRole('heading').textContent()) ?? undefined)
  const species = await card.locator('[data-species]').getAttribute('data-species')
  await player.hit(card.getByRole('button', { name: 'To the aquarium' }))
  const coins = Number((await page.getByRole('group', { name: 'Coins' }).textContent())?.replace(',', ''))
  expect(coins).toBeGreaterThanOrEqual(1500)

  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await player.press('pond:pond.places.aquarium')
  const fish = page.getByRole('button', { name })
  const start = required((await fish.boundingBox()) ?? undefined)
  await expect.poll(async () => Math.abs(((await fish.boundingBox())?.x ?? start.x) - start.x)).toBeGreaterThan(10)

  await player.press('settings.title')
  await player.hit(page.getByRole('radio', { name: 'Русский' }))
  const russian = new Player(page, 'ru', true)
  await russian.press('common.close')
  const renamed = page.getByRole('button', { name: russian.t(`pond:species.${species}.name`) })
  await expect(renamed).toBeVisible()

  const expectBar = async (fish: number, slots: number) => {
    await expect(page.getByRole('status', { name: russian.t('pond:tank.count', { fish, slots }) })).toBeVisible()
    await expect(page.getByRole('group', { name: russian.t('pond:pond.purse') })).toHaveText(String(coins - 1500))
  }
  await russian.press('pond:tank.slot', { price: 1500 })
  await expectBar(1, 7)
  await page.reload()
  await expectBar(1, 7)

  // It never keeps still for a locator's tap.
  const { x, y, width, height } = required((await renamed.boundingBox()) ?? undefined)
  await page.touchscreen.tap(x + width / 2, y + height / 2)
  await russian.hit(page.getByRole('button', { name: russian.t('pond:tank.release') }))
  await expectBar(0, 7)
  await expect(russian.button('pond:tank.undo')).toBeVisible()
})
