import { expect, type Page } from '@playwright/test'
import { required } from '../../src/lib/required'
import { boardShare } from './boardShare'
import { holdFrames, releaseFrames, settle } from './frames'
import { layoutFaults } from './layoutFaults'
import { PHONE, test } from './Player'
import { BOARD_STATES, MAIN_SCREENS, QUICK_SWEEPS, SCREENS, SIZES } from './screens'

type Size = keyof typeof SIZES

const LEAST_BOARD_SHARE = 0.6
const WITH_BOARD_IN_VIEW = [
  'build',
  'select',
  'battle',
  'firstRound',
  'practice',
  'river',
  'riverWarned',
  'crowded',
  'aiming',
  'craft',
  'sand',
]
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 }
/** Of a phone with a notch and a home bar. */
const INSETS: Partial<Record<Size, typeof NO_INSETS>> = {
  phone: { top: 47, right: 0, bottom: 34, left: 0 },
  sideways: { top: 0, right: 47, bottom: 21, left: 47 },
}

/** Sets the tokens that the interface size and the device's safe area come through, and finds the faults. */
async function faultsAt(page: Page, scale = 1, insets = NO_INSETS) {
  await page.evaluate(
    ([scale, insets]) => {
      const { style } = document.documentElement
      style.setProperty('--scale', String(scale))
      for (const [side, pixels] of Object.entries(insets)) style.setProperty(`--safe-${side}`, `${pixels}px`)
    },
    [scale, insets] as const,
  )
  await settle(page)
  return page.evaluate(layoutFaults)
}

for (const locale of ['en-GB', 'ru-RU']) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale })

    test('every screen fits at every size, and leaves a phone its board', async ({ player, page }) => {
      for (const [screen, reach] of Object.entries(SCREENS)) {
        await page.setViewportSize(SIZES.smallPhone)
        await reach(player)
        await holdFrames(page)
        // Boxes are measured without being painted, which in software takes longer than all the rest.
        const unpainted = await page.addStyleTag({ content: 'html { clip-path: inset(100%) }' })
        const shares: string[] = []
        for (const size of Object.keys(SIZES) as Size[]) {
          const where = `${screen}, ${size}`
          await page.setViewportSize(SIZES[size])
          // Russian is the longer.
          if (locale === 'ru-RU' || !QUICK_SWEEPS) {
            expect.soft(await faultsAt(page, 1.3, INSETS[size]), `${where}, 130% in the safe area`).toEqual([])
            expect.soft(await faultsAt(page, 0.9), `${where}, 90%`).toEqual([])
          }
          expect.soft(await faultsAt(page), where).toEqual([])
          if (size === 'desktop' || !(screen in BOARD_STATES || WITH_BOARD_IN_VIEW.includes(screen))) continue
          const share = await page.evaluate(boardShare)
          shares.push(`${size} ${(100 * share).toFixed(1)}%`)
          if (WITH_BOARD_IN_VIEW.includes(screen)) expect.soft(share, where).toBeGreaterThanOrEqual(LEAST_BOARD_SHARE)
        }
        if (shares.length > 0) console.log(`Board in view, ${locale}, ${screen}: ${shares.join(', ')}`)
        await unpainted.evaluate((sheet: Element) => sheet.remove())
        await releaseFrames(page)
      }
    })
  })
}

test.describe('a phone', () => {
  test.use(PHONE)

  test('the checks find each kind of fault', async ({ player, page }) => {
    await BOARD_STATES.firstRound(player)
    await holdFrames(page)
    const spoilt = async <Result>(css: string, measure: () => Result) => {
      const sheet = await page.addStyleTag({ content: css.replaceAll(';', ' !important;') })
      await settle(page)
      const result = await page.evaluate(measure)
      await sheet.evaluate((element: Element) => element.remove())
      return result
    }

    expect(await faultsAt(page)).toEqual([])
    for (const [fault, css] of [
      ['overflow', 'header { translate: 30px; }'],
      ['overflow', ':root { --safe-top: 30px; } header { padding-top: 0; }'],
      ['clipped text', 'p span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }'],
      ['clipped text', 'p { height: 8px; min-height: 0; overflow: hidden; }'],
      ['overlap', 'header button:first-child { margin-right: -20px; }'],
      ['small target', 'header { --target: 43px; }'],
    ]) {
      expect(await spoilt(css, layoutFaults), css).toContainEqual(expect.stringMatching(`^${fault}:`))
    }
    const veil = 'header { position: fixed; height: 45vh; opacity: 0.5; pointer-events: none; }'
    expect(await spoilt(veil, boardShare)).toBeLessThan(0.55)
  })

  test('a tip leaves a small phone its share of the board', async ({ player, page }) => {
    await page.addInitScript(() => localStorage.setItem('tanabata.learning', '{}'))
    await page.setViewportSize(SIZES.smallPhone)
    for (const reach of [MAIN_SCREENS.battle, BOARD_STATES.riverWarned, BOARD_STATES.practice]) {
      await reach(player)
      await expect(page.getByRole('note')).toBeVisible()
      await expect.poll(() => page.evaluate(boardShare)).toBeGreaterThanOrEqual(LEAST_BOARD_SHARE)
    }
  })

  test('turned in mid-wave, it fights on with the board at the new size', async ({ player, page }) => {
    await MAIN_SCREENS.battle(player)
    await player.press('step.resume')
    const experience = page.getByRole('meter', { name: player.t('hud.experience') })

    for (const size of [SIZES.sideways, SIZES.phone]) {
      await page.setViewportSize(size)
      await expect.poll(() => player.board.locator('canvas').boundingBox()).toMatchObject(size)
      const before = await experience.getAttribute('aria-valuenow')
      await expect(experience).not.toHaveAttribute('aria-valuenow', String(before))
      await expect(player.button('step.pause')).toHaveText(player.t('step.pause'))
      expect(await faultsAt(page)).toEqual([])
    }
  })

  test('a long press names a control without pressing it', async ({ player, page }) => {
    await BOARD_STATES.firstRound(player)
    const { x, y } = required((await player.button('hud.menu').boundingBox()) ?? undefined)
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 22, y: y + 22 }] })
    await expect(page.getByRole('tooltip')).toHaveText(player.t('hud.menu'))
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect(page.getByRole('tooltip')).toBeHidden()
    await expect(page.getByRole('dialog')).toBeHidden()
  })
})
