import { drawFrame, holdFrames, releaseFrames, settle } from './frames'
import { test } from './Player'
import { MAIN_SCREENS, SIZES } from './screens'

/** Frames are slow to draw, so each picture gets only these: enough for a resumed battle to have shots in the air. */
const FRAMES = 4

for (const locale of ['en', 'ru']) {
  for (const [name, viewport] of Object.entries(SIZES)) {
    const size = `${viewport.width}x${viewport.height}`
    const phone = name !== 'desktop'

    test.describe(() => {
      test.use({
        picture: true,
        fullRate: true,
        locale,
        viewport,
        hasTouch: phone,
        isMobile: phone,
        deviceScaleFactor: phone ? 2 : 1,
      })

      test(`${size} ${locale}`, async ({ player, page }) => {
        await page.addInitScript(() => {
          const stored = JSON.parse(localStorage['tanabata.settings'] ?? '{}')
          localStorage['tanabata.settings'] = JSON.stringify({ ...stored, graphics: 'high' })
        })
        async function photograph(screen: string) {
          for (let frame = 0; frame < FRAMES; frame++) await drawFrame(page)
          await page.mouse.move(-1, -1)
          await page.evaluate(() => document.activeElement instanceof HTMLElement && document.activeElement.blur())
          await settle(page)
          await page.screenshot({ path: `screenshots/${screen}-${size}-${locale}.png` })
        }

        const { menu, ...gameScreens } = MAIN_SCREENS
        await menu(player)
        await page.locator('canvas').waitFor()
        await holdFrames(page)
        await photograph('menu')
        await releaseFrames(page)

        await gameScreens.build(player)
        await holdFrames(page)
        // A desktop opens on a wide view, in which the towers are small.
        if (!phone) await page.keyboard.press('KeyR')
        for (const [screen, reach] of Object.entries(gameScreens)) {
          await reach(player)
          if (screen === 'battle') {
            // A late maze needs the wide view again.
            if (!phone) await page.keyboard.press('KeyT')
            await player.press('step.resume')
          }
          await photograph(screen)
        }
      })
    })
  }
}
