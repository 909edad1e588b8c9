import { expect } from '@playwright/test'
import { neighboursOf, sameHex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { routeOf } from '../../src/rules/map/route'
import { aRun } from '../support/aRun'
import { SMALL_DESKTOP, test } from './Player'
import { saveOf } from './saves'

/** Wave 4 with 1,000 gold, an old wall, and three of the round's five stones still to place. */
function preparedSave() {
  const start = aRun({ mode: 'campaign', seed: 'star129' }).atWave(4).player({ gold: 1000 }).tower('WALL', -2, 1)
  const { run } = start.stone('TA', -1, 1, 2).stone('TE', -1, 0)
  return saveOf(run, start.run)
}

test.use(SMALL_DESKTOP)

test('each purchase is made by clicks, and paid for', async ({ player, page }) => {
  const gold = page.getByRole('group', { name: player.t('hud.gold') })
  const ware = (purchase: string) => page.getByRole('listitem', { name: player.t(`shop.${purchase}.name`) })
  const buy = async (purchase: string, name: string) => {
    await player.press('shop.title')
    await ware(purchase).getByRole('button', { name }).click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }

  await player.import(preparedSave())
  await expect(gold).toHaveText('1,000')

  await buy('miner', player.t('shop.miner.action'))
  await player.pick(-2, 1)
  await expect(gold).toHaveText('750')

  await buy('downgrade', 'Ruby II')
  await expect(player.stone('TA')).toHaveAccessibleName(/^Ruby I\b/)
  await expect(gold).toHaveText('550')

  await buy('wish', 'Opal')
  await expect(player.text('hud.wish', { tower: 'Opal' })).toBeVisible()
  await player.place(-2, 0)
  await expect(player.text('hud.wish', { tower: 'Opal' })).toBeHidden()
  await expect(gold).toHaveText('350')

  await player.press('step.placeMore', { count: 2 })
  await player.press('step.skipRest', { count: 2 })
  await player.press('question.endBuild.action')
  await buy('reroll', player.t('shop.reroll.action'))
  await expect(gold).toHaveText('50')

  await player.press('shop.title')
  await expect(ware('reroll')).toContainText(player.t('refusal.cannotAfford', { price: 350, gold: 50 }))
})

test('oil that lava lights burns the enemies that cross it', async ({ player, page }) => {
  const start = aRun({ mode: 'campaign' }).barren().source(3, -2).tower('TO', 3, -1, 5).player({ gold: 200 })
  const { run } = start.endBuild()
  const route = routeOf(run.board).hexes
  const oil = required(route.find(({ q }) => q === -3))
  // Off the route, so that whatever the pours deal is the fire's.
  const lava = required(neighboursOf(oil).find((at) => !route.some((step) => sameHex(step, at))))

  await player.import(saveOf(run, start.run))
  await player.press('shop.title')
  await page.getByRole('button', { name: /^Oil/ }).click()
  await expect(player.button('step.done')).toBeVisible()
  await player.pick(oil.q, oil.r)
  await page.getByRole('button', { name: /^Lava/ }).click()
  await player.pick(lava.q, lava.r)
  await player.press('step.done')
  await player.press('step.startWave', { wave: 1 })
  await player.hurry()
  await player.waitFor(player.button('step.placeMore', { count: 5 }))

  await page.keyboard.press('l')
  await expect(page.getByRole('dialog')).toContainText(/2 pours dealt [1-9]/)
})
