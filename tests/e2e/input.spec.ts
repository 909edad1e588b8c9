import { expect, type Page } from '@playwright/test'
import { aRun } from '../support/aRun'
import { PHONE, SMALL_DESKTOP, test, type Player } from './Player'
import { saveOf } from './saves'

type Finger = { x: number; y: number }

/** Moves fingers from one set of places to another. */
async function swipe(page: Page, from: Finger[], to: Finger[]) {
  const devtools = await page.context().newCDPSession(page)
  const at = (share: number) =>
    from.map(({ x, y }, id) => ({ id, x: x + (to[id].x - x) * share, y: y + (to[id].y - y) * share }))
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) })
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

async function hexWidth(player: Player) {
  const [a, b] = [await player.locate(0, 0), await player.locate(1, 0)]
  return Math.hypot(a.x - b.x, a.y - b.y)
}

test.describe('a finger', () => {
  test.use(PHONE)

  test('pans and pinches without placing, and places only on a second tap of one hex', async ({ player, page }) => {
    await player.start('star129')
    const start = await player.locate(0, 0)
    const width = await hexWidth(player)
    expect(width).toBeGreaterThanOrEqual(44)

    await swipe(page, [start], [{ x: start.x + 70, y: start.y - 40 }])
    expect((await player.locate(0, 0)).x).toBeGreaterThan(start.x + 50)
    await swipe(
      page,
      [
        { x: 170, y: 400 },
        { x: 220, y: 400 },
      ],
      [
        { x: 150, y: 400 },
        { x: 240, y: 400 },
      ],
    )
    expect(await hexWidth(player)).toBeGreaterThan(width * 1.2)
    await expect(player.button('step.placeMore', { count: 5 })).toBeVisible()

    await player.pick(0, 0)
    await player.pick(0, 1)
    await expect(player.stone('MINER')).toBeHidden()
    await player.pick(0, 1)
    await expect(player.stone('MINER')).toBeVisible()
  })

  test('held on a wall, it shows the details and aims no stone', async ({ player, page }) => {
    await player.open(saveOf(aRun({ seed: 'star129' }).tower('WALL', 1, 0).run))
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await player.locate(1, 0)] })
    await expect(page.getByRole('heading', { name: player.t('content:tower.WALL.name') })).toBeVisible()
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await player.locate(1, 0)
    await expect(player.button('step.placeHere')).toBeHidden()
  })
})

test.describe('a desktop', () => {
  test.use(SMALL_DESKTOP)

  test('the mouse pans and zooms without placing, in both projections', async ({ player, page }) => {
    await player.start('star129')
    for (const count of [5, 4]) {
      const start = await player.locate(0, 0)
      await page.mouse.move(start.x, start.y)
      await page.mouse.down()
      await page.mouse.move(start.x + 60, start.y, { steps: 4 })
      await page.mouse.up()
      expect((await player.locate(0, 0)).x).toBeGreaterThan(start.x + 30)

      const width = await hexWidth(player)
      await page.mouse.wheel(0, -100)
      await expect.poll(() => hexWidth(player)).toBeGreaterThan(width * 1.02)
      await expect(player.button('step.placeMore', { count })).toBeVisible()
      await player.place(count - 6, 1)
      await expect(player.text('advice.placeStone')).toBeVisible()
      await page.keyboard.press('KeyP')
    }
  })
})
