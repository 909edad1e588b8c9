import { expect } from '@playwright/test'
import { PHONE, test, type Player } from './Player'

test.use({ ...PHONE, viewport: { width: 320, height: 568 } })

/** Taps what the screen points at: the ringed control if there is one, or else the hex under the arrow. */
async function follow(player: Player) {
  const { page } = player
  const card = page.locator('[data-say]')
  const ringed = page.locator('[data-spotlit]')
  const cue = async () => `${await card.getAttribute('data-say')} ${await ringed.allTextContents()}`
  const before = await cue()

  if (await ringed.count()) await ringed.tap()
  else {
    const [q, r] = String(await card.getAttribute('data-points-at'))
      .split(',')
      .map(Number)
    const { x, y } = await player.locate(q, r)
    const hit = await page.evaluate((at) => document.elementFromPoint(at.x, at.y)?.tagName, { x, y })
    expect(hit, `what lies over hex ${q},${r}`).toBe('CANVAS')
    await page.touchscreen.tap(x, y)
  }
  await expect.poll(cue).not.toBe(before)
}

test('a newcomer finishes the tutorial by touch, and goes on to a campaign', async ({ page, player }) => {
  await page.goto('/')
  await expect(player.button('menu.tutorial')).toHaveAttribute('data-look', 'primary')
  await player.press('menu.tutorial')

  await player.pick(-1, 0)
  await expect(player.text('tutorial:astray.hex')).toBeVisible()
  await expect(player.button('step.placeHere')).toBeVisible()
  await player.hurry()

  const farewell = player.button('tutorial:end.campaign')
  const pointer = page.locator('[data-spotlit], [data-points-at]').first()
  for (;;) {
    await player.waitFor(pointer.or(farewell))
    if (await farewell.isVisible()) break
    await follow(player)
  }
  await player.snap('farewell')

  await player.hit(farewell)
  await expect(player.text('advice.placeMiner')).toBeVisible()
  await expect(page).toHaveURL(/#\/game$/)
})
