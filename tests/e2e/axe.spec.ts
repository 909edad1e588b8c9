import { expect, type Page } from '@playwright/test'
import { aRun } from '../support/aRun'
import { axeFaults } from './axeFaults'
import { test } from './Player'
import { saveOf } from './saves'
import { OTHER_DIALOGS, QUICK_SWEEPS, SIZES, type Screen } from './screens'

// Nothing fades in, so that colours are judged at rest.
test.use({ viewport: SIZES.phone, locale: 'en-GB', hasTouch: true, contextOptions: { reducedMotion: 'reduce' } })

/** Wide enough for the desktop's layout, and quicker to draw than a full window. */
const DESKTOP = { width: 1000, height: 640 }

const dialogNamed = (page: Page, name: string) => expect(page.getByRole('dialog', { name })).toBeVisible()

const { pause, saves, bestiary, profile } = OTHER_DIALOGS

/** What `sweep.spec.ts`, which runs axe on every screen that it lays out, does not come to. */
const TOURS: Record<string, Record<string, Screen>> = {
  "a newcomer's dialogs, defeat and the tutorial": {
    saves,
    bestiary,
    profile,
    profileSecondTab: ({ page }) => page.getByRole('radio').nth(1).click(),
    profileThirdTab: ({ page }) => page.getByRole('radio').nth(2).click(),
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
  'a question and a replay': {
    confirmation: async (player) => {
      await pause(player)
      await player.press('pause.rewind')
      await dialogNamed(player.page, player.t('question.rewind.title'))
    },
    replay: async ({ page, t }) => {
      await page.goto('/#/replay/present/2')
      await expect(page.getByRole('slider', { name: t('replay:seek') })).toBeVisible()
    },
  },
}

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`axe finds nothing serious in ${tour}`, async ({ player, page }) => {
    let sizes = QUICK_SWEEPS ? [SIZES.phone] : [SIZES.phone, DESKTOP]
    for (const [name, reach] of Object.entries(screens)) {
      await reach(player)
      for (const size of sizes) {
        await page.setViewportSize(size)
        expect.soft(await axeFaults(page), `${name} at ${size.width} px`).toEqual([])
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

test('axe finds a fault, also when it is run a second time', async ({ player, page }) => {
  await OTHER_DIALOGS.help(player)
  expect(await axeFaults(page)).toEqual([])
  await page.addStyleTag({ content: 'h2 { color: #333 !important; background: #222 !important }' })
  expect(await axeFaults(page)).toContainEqual(expect.stringMatching(/^color-contrast:/))
})
