import { expect, type Page } from '@playwright/test'
import { axeFaults } from './axeFaults'
import { boardShare, LEAST_BOARD_SHARE } from './boardShare'
import { faultsAt, type NO_INSETS } from './faultsAt'
import { holdFrames, releaseFrames } from './frames'
import { PHONE, test } from './Player'
import { BOARD_STATES, QUICK_SWEEPS, SIZES, TOURS } from './screens'

type Size = keyof typeof SIZES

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
  'survivor',
  'coop',
]
/** Of a phone with a notch and a home bar. */
const INSETS: Partial<Record<Size, typeof NO_INSETS>> = {
  phone: { top: 47, right: 0, bottom: 34, left: 0 },
  sideways: { top: 0, right: 47, bottom: 21, left: 47 },
}

/** Russian is the longer. Axe reads the first. */
const LOCALES = QUICK_SWEEPS ? ['ru-RU'] : ['en-GB', 'ru-RU']
const AXE_SIZES: Size[] = QUICK_SWEEPS ? ['phone'] : ['phone', 'desktop']

/** Painting in software takes longer than all the rest. A faded page still takes taps; a clipped one counts as visible. */
const VEILS = { faded: 'opacity: 0', clipped: 'clip-path: inset(100%)', none: '' }

/** Axe passes over what either veil hides. */
const veil = (page: Page, kind: keyof typeof VEILS) =>
  page.evaluate((css) => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(`html { ${css} }`)
    document.adoptedStyleSheets = [sheet]
  }, VEILS[kind])

async function checkAt(page: Page, screen: string, size: Size, locale: string) {
  const where = `${screen}, ${size}`
  await veil(page, 'clipped')
  await page.setViewportSize(SIZES[size])
  expect.soft(await faultsAt(page, 1.3, INSETS[size]), `${where}, 130% in the safe area`).toEqual([])
  expect.soft(await faultsAt(page, 0.9), `${where}, 90%`).toEqual([])
  expect.soft(await faultsAt(page), where).toEqual([])

  if (size !== 'desktop' && (screen in BOARD_STATES || WITH_BOARD_IN_VIEW.includes(screen))) {
    const share = await page.evaluate(boardShare)
    console.log(`Board in view, ${locale}, ${where}: ${(100 * share).toFixed(1)}%`)
    if (WITH_BOARD_IN_VIEW.includes(screen)) expect.soft(share, where).toBeGreaterThanOrEqual(LEAST_BOARD_SHARE)
  }
  if (locale === LOCALES[0] && AXE_SIZES.includes(size)) {
    await veil(page, 'none')
    expect.soft(await axeFaults(page), `${where}, axe`).toEqual([])
  }
}

for (const locale of LOCALES) {
  test.describe(locale, () => {
    test.use({ ...PHONE, viewport: SIZES.smallPhone, locale })

    for (const [tour, screens] of Object.entries(TOURS)) {
      test(`every screen is sound at every size: ${tour}`, async ({ player, page }) => {
        for (const [screen, reach] of Object.entries(screens)) {
          await reach(player)
          await holdFrames(page)
          for (const size of Object.keys(SIZES) as Size[]) await checkAt(page, screen, size, locale)
          await veil(page, 'faded')
          await page.setViewportSize(SIZES.smallPhone)
          await releaseFrames(page)
        }
      })
    }
  })
}
