import { expect } from '@playwright/test'
import { SPECIES, type Fish } from '../../src/content/fish'
import { anAngler, withCatch } from '../support/anAngler'
import type { Screen } from './screens'

/** The longest names and figures. */
const GRANDEST: Fish = { id: 'veiltail', v: 'rainbow', w: 1.499 }
const OTHERS = [
  'starRay',
  'koi',
  'medaka',
  'pike',
  'goldfish',
  'eel',
  'lanternPuffer',
  'magpieFish',
  'goby',
  'ayu',
] as const
const fish = [GRANDEST, ...OTHERS.map((id): Fish => ({ id, v: 'normal', w: SPECIES[id].weight[1] }))]
const career = withCatch(anAngler({ fish, slots: 11, rod: 2, earned: 12_345, lures: 12 }), GRANDEST)

const dialog =
  (path: string): Screen =>
  async ({ page }) => {
    await page.goto(`/#${path}`)
    await expect(page.getByRole('dialog')).toBeVisible()
  }

/** Each follows from the one before. */
export const POND_SCREENS = {
  catchCard: async (player) => {
    await player.importProfile(career)
    await player.page.goto('/#/pond')
    await expect(player.button('pond:card.goOn')).toBeEnabled()
  },
  pond: (player) => player.press('pond:card.goOn'),
  // On the easy reel a hooked fish waits as long as need be.
  fight: async (player) => {
    await dialog('/pond/settings')(player)
    await player.hit(
      player.page
        .getByRole('group', { name: player.t('settings.reel') })
        .getByRole('radio', { name: player.t('settings.easyReel'), exact: true }),
    )
    await player.press('common.close')
    await expect(async () => {
      await player.page.keyboard.press('Space')
      await player.button('pond:pond.step.hook').waitFor({ timeout: 10_000 })
      await player.page.keyboard.press('Space')
      await expect(player.page.getByRole('meter')).toBeVisible({ timeout: 2000 })
    }).toPass()
  },
  rods: dialog('/pond/rods'),
  fishBook: async (player) => {
    await player.page.goto('/#/pond/book/veiltail')
    await expect(player.page.getByRole('heading', { name: player.t('pond:species.veiltail.name') })).toBeVisible()
  },
  aquarium: async (player) => {
    await player.page.goto('/#/aquarium')
    await player.page.getByRole('button', { name: player.t('pond:species.veiltail.name') }).focus()
    await expect(player.page.getByRole('region')).toBeVisible()
    await expect(player.text('pond:pond.fightLeft')).toBeHidden()
  },
} satisfies Record<string, Screen>
