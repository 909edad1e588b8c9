import { expect } from '@playwright/test'
import { DESKTOP, PHONE, test, type Player } from './Player'

// This seed has ore on (−1,1) and (−2,1). After the miner it deals TA, PO, PE, PO, and then PA, NI, TE, TA.
const SEED = 'star129'

async function firstRound(player: Player) {
  await expect(player.text('advice.placeMiner')).toBeVisible()
  await player.locate(0, 0)
  await player.snap('1-start')
  await player.place(-1, 1)
  await expect(player.text('advice.noSource')).toBeHidden()
  for (const [q, r] of [
    [0, 1],
    [1, 1],
    [0, 0],
    [1, 0],
  ])
    await player.place(q, r)

  await expect(player.button('step.keepMore', { count: 1 })).toBeVisible()
  await player.pick(0, 1)
  await expect(player.stone('TA')).toHaveAttribute('aria-pressed', 'true')
  await player.snap('2-select')
  await player.hurry()
  await player.press('step.startWave', { wave: 1 })
  await player.waitFor(player.text('hud.enemiesLeft', { count: 4 }).or(player.text('hud.enemiesLeft', { count: 3 })))
  await player.snap('3-wave')
  await player.waitFor(player.text('hud.waveOf', { wave: 2, last: 10 }))
}

async function craftSilver(player: Player) {
  for (const [q, r] of [
    [-2, 1],
    [-1, 0],
    [-2, 2],
    [1, 1],
    [-3, 2],
  ])
    await player.place(q, r)
  await player.press('recipes.title')
  const make = player.button('recipes.combine', { tower: player.t('content:tower.SILVER.name') })
  await expect(make).toBeVisible()
  await player.snap('4-recipes')
  await player.hit(make)
  await player.pick(-1, 0)
  await player.snap('5-craft')
  await player.press('step.craft')
  await expect(player.stone('SILVER')).toBeVisible()
}

async function reloadInMidWave(player: Player) {
  await player.press('step.startWave', { wave: 2 })
  await expect(player.text('hud.enemiesLeft', { count: 7 })).toBeVisible()
  await player.press('hud.menu')
  await player.press('pause.toMenu')
  await player.page.reload()
  const resume = player.page.getByRole('button', { name: player.t('menu.continue') })
  await expect(resume).toBeVisible()
  await player.snap('6-menu')
  await player.hit(resume)

  await player.pick(-1, 0)
  await expect(player.page.getByRole('region', { name: player.t('content:tower.SILVER.name') })).toBeVisible()
  await player.snap('7-continued')
  await player.hurry()
  await player.press('step.resume')
  await player.waitFor(player.text('hud.waveOf', { wave: 3, last: 10 }))
}

/** Without the one tower, the whole wave and its 100 damage get through. */
async function lose(player: Player) {
  await player.pick(-1, 0)
  await player.press('info.remove')
  await player.press('question.remove.action')
  const defeat = player.page.getByRole('dialog', { name: player.t('phase.lost') })
  await player.press('step.placeMore', { count: 5 })
  await player.press('step.skipRest', { count: 5 })
  await player.press('question.endBuild.action')
  await player.press('step.startWave', { wave: 3 })
  await player.waitFor(defeat)
  await expect(defeat).toContainText(player.t('summary.lost', { wave: 3 }))
  await expect(defeat).toContainText(player.t('content:tower.SILVER.name'))
  await player.snap('8-defeat')
}

for (const [name, device] of Object.entries({ 'mouse, in English': DESKTOP, 'touch, in Russian': PHONE })) {
  test.describe(name, () => {
    test.use(device)

    test('mine, build, keep two, fight, craft, reload, continue and lose', async ({ player }) => {
      await player.start(SEED)
      await firstRound(player)
      await craftSilver(player)
      await reloadInMidWave(player)
      await lose(player)
    })
  })
}
