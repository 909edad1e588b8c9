import { expect, type Page } from '@playwright/test'
import { PHONE, PHONE_SIDEWAYS, test } from './Player'

/** Controls and lines of text that leave the screen sideways, or spill out of their own box. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('button, summary, label, header, h1, h2, h3, p, dd, dt')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect()
        const spills = [...element.querySelectorAll('span, strong, small')].some(
          (part) => part.textContent.length > 1 && part.getBoundingClientRect().right > right + 1,
        )
        return width > 0 && (left < 0 || right > innerWidth || spills || element.scrollWidth > element.clientWidth + 1)
      })
      .map((element) => element.textContent),
  )

const SCREENS = { '320 px': { ...PHONE, viewport: { width: 320, height: 568 } }, 'a phone on its side': PHONE_SIDEWAYS }

for (const [name, device] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(device)

    test('Russian text fits on every screen, and touch plays a round', async ({ player, page }) => {
      const check = async (screen: string) => {
        await player.snap(screen)
        expect.soft(await clipped(page), screen).toEqual([])
      }
      const visit = async (key: string) => {
        await player.press(key)
        await check(key)
        await player.press('common.close')
      }

      await page.goto('/')
      for (const key of ['menu.newGame', 'settings.title', 'help.title']) await visit(key)
      await check('menu')

      await player.start('star129', 'practice')
      await player.pick(-2, 1)
      await check('aiming')
      await player.press('step.placeHere')
      for (const [q, r] of [
        [-1, 1],
        [-1, 0],
        [-2, 0],
        [-3, 1],
      ])
        await player.place(q, r)
      await player.hit(player.stone('TA'))
      await player.press('info.details')
      await check('select')
      await player.press('common.close')
      await visit('recipes.title')

      await player.press('step.startWave', { wave: 1 })
      await check('wave')
      await player.press('hud.menu')
      await check('pause')
      await player.press('saves.title')
      await player.press('saves.save')
      await expect(player.button('saves.load')).toBeVisible()
      await check('saves')
    })
  })
}
