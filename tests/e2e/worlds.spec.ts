import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import type { Hex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { treasureGold } from '../../src/rules/keeper/walk'
import { isTile } from '../../src/rules/map/grid'
import { decodeSave } from '../../src/save/saveFile'
import { aRun } from '../support/aRun'
import { PHONE, SMALL_DESKTOP, test, type Player } from './Player'
import { saveOf } from './saves'

const SEED = 'star129'

async function showIsland(player: Player) {
  await player.locate(0, 0)
  await player.press('camera.title')
  await player.press('camera.overview')
  await player.press('camera.title')
}

/** The narrator's word on where the keeper has come to. */
const arrival = (player: Player, { q, r }: Hex, level: string) =>
  player.text('access:event.walked', {
    place: `${player.t('access:hex.place', { q, r })} ${player.t(`content:level.${level}.name`)}.`,
  })

test.describe('a desktop', () => {
  test.use(SMALL_DESKTOP)

  test('the keeper takes the treasure, is still underground after a reload, and walks out', async ({
    player,
    page,
  }) => {
    const { run } = aRun({ mode: 'campaign', seed: SEED, world: 'cavern' })
    const { treasure } = required(run.board.map.terrain)
    await page.goto(`/#/play/cavern/campaign/normal/${SEED}`)
    await player.press('menu.start')
    await showIsland(player)
    await player.press('content:keeper.take')
    await player.pick(treasure.q, treasure.r, treasure.z)
    await expect(player.text('content:keeper.treasure', { gold: treasureGold(run) })).toBeVisible()
    await expect(arrival(player, treasure, 'under')).toBeAttached()

    await player.press('hud.menu')
    await player.press('pause.toMenu')
    await page.reload()
    await page.getByRole('button', { name: player.t('menu.continue') }).click()
    await showIsland(player)
    await page.keyboard.press('Digit9')
    // With the treasure gone, the cursor's first stop is the keeper.
    await page.keyboard.press('BracketRight')
    const cursor = page.getByRole('log', { name: player.t('access:cursor') })
    await expect(cursor).toHaveText(new RegExp(`^The keeper.* Hex ${treasure.q}, ${treasure.r}\\. Underground\\.$`))

    const [inside, centre] = [await player.locate(treasure.q, treasure.r), await player.locate(0, 0)]
    const news = page.getByRole('log', { name: player.t('access:news') }).locator('p')
    // The treasure lies in the middle of five hexes, on a line through the centre.
    for (const level of ['Underground', 'Underground', 'Ground']) {
      const said = await news.count()
      await page.keyboard.press(centre.x > inside.x ? 'KeyD' : 'KeyA')
      await expect(news.nth(said)).toHaveText(new RegExp(`^The keeper has moved.* ${level}\\.$`))
    }
  })
})

test.describe('a phone', () => {
  test.use(PHONE)

  test('a finger places one stone on a bridge, and the next under it', async ({ player, page }) => {
    const { run } = aRun({ mode: 'campaign', seed: SEED, world: 'river' })
    const { map } = run.board
    const bridge = required(map.terrain?.features.find(({ kind }) => kind === 'bridge'))
    const { q, r } = required(bridge.hexes.find((at) => isTile(map, { ...at, z: 0 })))
    const nextLevel = (from: string) =>
      player.press('content:level.switch', { level: player.t(`content:level.${from}.short`) })
    await player.open(saveOf(run))
    await showIsland(player)

    for (const [from, level, z] of [
      ['uppermost', 'high', 1],
      ['high', 'ground', 0],
    ] as const) {
      await nextLevel(from)
      await player.pick(q, r, z)
      await expect(page.getByRole('status')).toContainText(`${player.t(`content:level.${level}.name`)} · `)
      await player.press('step.placeHere')
      await expect(player.button('step.placeMore', { count: 3 + z })).toBeVisible()
    }

    await player.press('hud.menu')
    await page.goto('/#/game/pause/saves')
    const download = page.waitForEvent('download')
    await player.press('saves.export')
    const decoded = decodeSave(readFileSync(await (await download).path(), 'utf8'))
    expect('game' in decoded && decoded.game.run.board.towers.map(({ at }) => at)).toEqual([
      { q, r, z: 1 },
      { q, r, z: 0 },
    ])
  })
})
