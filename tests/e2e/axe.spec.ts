import AxeBuilder from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'
import { aRun } from '../support/aRun'
import { test } from './Player'
import { POND_SCREENS } from './pondScreens'
import { SAND_SCREENS } from './sandScreens'
import { saveOf } from './saves'
import { BOARD_STATES, MAIN_SCREENS, OTHER_DIALOGS, QUICK_SWEEPS, SIZES, type Screen } from './screens'

// Nothing fades in, so that colours are judged at rest.
test.use({ viewport: SIZES.phone, locale: 'en-GB', hasTouch: true, contextOptions: { reducedMotion: 'reduce' } })

/** Wide enough for the desktop's layout, and quicker to draw than a full window. */
const DESKTOP = { width: 1000, height: 640 }

const dialogNamed = (page: Page, name: string) => expect(page.getByRole('dialog', { name })).toBeVisible()

const { pause, shop, victory, profile, ...menuDialogs } = OTHER_DIALOGS
const { menu, ...inPlay } = MAIN_SCREENS

/** Grouped so that the island is drawn anew as seldom as can be. */
const TOURS: Record<string, Record<string, Screen>> = {
  'the menu and its dialogs': {
    menu,
    ...menuDialogs,
    profile,
    profileSecondTab: ({ page }) => page.getByRole('radio').nth(1).click(),
    profileThirdTab: ({ page }) => page.getByRole('radio').nth(2).click(),
  },
  'the board': BOARD_STATES,
  'the pond and the aquarium': POND_SCREENS,
  'the sandbox': SAND_SCREENS,
  'a run and its dialogs': {
    ...inPlay,
    pause,
    confirmation: async (player) => {
      await player.press('pause.rewind')
      await dialogNamed(player.page, player.t('question.rewind.title'))
    },
    replay: async ({ page, t }) => {
      await page.goto('/#/replay/present/2')
      await expect(page.getByRole('slider', { name: t('replay:seek') })).toBeVisible()
    },
    shop,
    victory,
  },
  'defeat and the tutorial': {
    defeat: async (player) => {
      await player.import(saveOf(aRun().endBuild().startWave().fightWave().run))
      await dialogNamed(player.page, player.t('phase.lost'))
    },
    tutorial: async (player) => {
      await player.page.goto('/#/tutorial')
      await expect(player.button('tutorial:skip')).toBeVisible()
    },
    tutorialMenu: async (player) => {
      await player.press('hud.menu')
      await dialogNamed(player.page, player.t('tutorial:title'))
    },
  },
}

async function faultsOn(page: Page): Promise<string[]> {
  // There are no frames, which is all that the slower mode is for.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await axe.analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
}

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`axe finds nothing serious in ${tour}`, async ({ player, page }) => {
    let sizes = QUICK_SWEEPS ? [SIZES.phone] : [SIZES.phone, DESKTOP]
    for (const [name, reach] of Object.entries(screens)) {
      await reach(player)
      for (const size of sizes) {
        await page.setViewportSize(size)
        expect.soft(await faultsOn(page), `${name} at ${size.width} px`).toEqual([])
      }
      sizes = sizes.toReversed()
    }
  })
}

test('in forced colours the chosen option and the primary button still stand out', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await OTHER_DIALOGS.newGame(player)
  const options = page.getByRole('dialog').locator('label')
  await expect(options.filter({ has: page.locator(':checked') }).first()).toHaveCSS('border-top-width', '3px')
  await expect(options.filter({ has: page.locator(':not(:checked)[type=radio]') }).first()).not.toHaveCSS(
    'border-top-width',
    '3px',
  )
  await expect(player.button('menu.start')).toHaveCSS('border-top-width', '3px')
  await player.snap('forced-colours')
})
