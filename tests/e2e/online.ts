import { expect } from '@playwright/test'
import type { OnlineMode } from '../../src/content/online'
import { hexesWithin, ORIGIN, sameHex, type Hex } from '../../src/lib/hex'
import { routeOf } from '../../src/rules/map/route'
import { plainMove } from './plainMove'
import type { Player } from './Player'
import type { Wire } from './Wire'

/** Creates a lobby whose battles run at 4×, and gives its link. */
export async function host(player: Player, name: string, mode: OnlineMode) {
  const { page } = player
  await page.goto('/#/')
  // The button's name goes on, if the player has a seat elsewhere.
  await player.hit(page.getByRole('button', { name: player.t('menu.online') }))
  await page.getByLabel(player.t('online:name')).fill(name)
  await player.hit(page.getByRole('radio', { name: player.t(`online:mode.${mode}.name`) }))
  await player.press('online:menu.create')
  await player.waitFor(player.button('online:lobby.start'))
  await player.hit(page.getByRole('radio', { name: '4×' }))
  return page.getByLabel(player.t('online:invite.link'), { exact: true }).inputValue()
}

export async function accept(player: Player, name: string) {
  await player.page.getByLabel(player.t('online:name')).fill(name)
  await player.press('online:invitation.join')
  await player.press('online:lobby.ready')
}

export async function surrender(player: Player) {
  await player.press('hud.menu')
  await player.press('match:surrender.action')
  await expect(player.text('match:surrender.title')).toBeVisible()
  await player.press('match:surrender.action')
}

const trayOf = (player: Player) => player.page.getByRole('group', { name: player.t('hud.stones') }).getByRole('button')

function keep(player: Player, wire: Wire, at: Hex) {
  const stones = wire.run.board.towers.filter(({ fresh }) => fresh)
  return player.hit(trayOf(player).nth(stones.findIndex((stone) => sameHex(stone.at, at))))
}

/** Draws are secret, so the planner looks over the player's shoulder and says where to click. */
export async function move(player: Player, wire: Wire) {
  const { acked } = wire.view
  const command = plainMove(wire.run)
  if (command.type === 'place') await player.place(command.at.q, command.at.r)
  else if (command.type === 'toggleKeep') await keep(player, wire, command.at)
  else await player.press('match:step.startWave')
  await expect.poll(() => wire.view.acked, JSON.stringify(command)).toBeGreaterThan(acked)
}

export async function playTurn(player: Player, wire: Wire) {
  const { wave } = wire.run.phase
  while (wire.run.phase.wave === wave && wire.run.phase.name !== 'wave') await move(player, wire)
}

/** Five stones off the ore and the route, so that nothing fires and nobody is held up. */
export async function buildIdly(player: Player, wire: Wire) {
  const { board } = wire.run
  const shunned = [...routeOf(board).hexes, ...[...board.ore, ...board.towers].map(({ at }) => at)]
  const free = hexesWithin(ORIGIN, 6).filter((at) => !shunned.some((other) => sameHex(other, at)))
  await seeAll(player)
  for (const { q, r } of free.slice(0, 5)) await player.place(q, r)
  await expect.poll(() => wire.run.phase.name).toBe('select')
  await keep(player, wire, free[1])
  await player.press('match:step.startWave')
  // Whichever gem it is, the game asks before it lets a player go undefended.
  await player.press('match:question.startWave.action')
}

/** The whole field, so that no hex is off the screen. */
export async function seeAll(player: Player) {
  await player.locate(0, 0)
  await player.page.keyboard.press('KeyO')
}
