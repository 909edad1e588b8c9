import { drawFrame, holdFrames, releaseFrames, settle } from './frames'
import { test } from './Player'
import { MAIN_SCREENS, SIZES } from './screens'

/** Enough for a resumed battle to have its effects in the air. */
const BATTLE_FRAMES = 4

for (const locale of ['en', 'ru']) {
  for (const [name, viewport] of Object.entries(SIZES)) {
    const size = `${viewport.width}x${viewport.height}`
    const phone = name !== 'desktop'

    test.describe(() => {
      test.use({ locale, viewport, hasTouch: phone, isMobile: phone, deviceScaleFactor: phone ? 2 : 1 })

      test(`${size} ${locale}`, async ({ player, page }) => {
        await page.addInitScript(() => {
          const stored = JSON.parse(localStorage['tanabata.settings'] ?? '{}')
          localStorage['tanabata.settings'] = JSON.stringify({ ...stored, graphics: 'high' })
        })
        for (const [screen, reach] of Object.entries(MAIN_SCREENS)) {
          await reach(player)
          await page.locator('canvas').waitFor()
          await holdFrames(page)
          if (screen === 'battle') await player.press('step.resume')
          for (let frame = 0; frame < BATTLE_FRAMES; frame++) await drawFrame(page)
          await page.mouse.move(-1, -1)
          await page.evaluate(() => document.activeElement instanceof HTMLElement && document.activeElement.blur())
          await settle(page)
          await page.screenshot({ path: `screenshots/${screen}-${size}-${locale}.png` })
          await releaseFrames(page)
        }
      })
    })
  }
}
