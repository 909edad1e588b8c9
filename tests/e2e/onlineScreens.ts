import { expect } from '@playwright/test'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import type { OnlineMode } from '../../src/content/online'
import { host, surrender } from './online'
import type { Player } from './Player'
import type { Screen } from './screens'

/** As long as a name may be. */
const NAME = 'Шахерезада Широкова'

async function fullLobby(player: Player, mode: OnlineMode) {
  await host(player, NAME, mode)
  const seats = player.page.getByRole('button', { name: player.t('online:seat.addBot') })
  for (const bot of ['tanuki', 'kappa', 'tengu']) {
    await player.hit(seats.first())
    await expect(player.page.getByText(player.t(`online:bot.${bot}`)).first()).toBeVisible()
  }
}

async function start(player: Player) {
  await player.press('online:lobby.start')
  await player.locate(0, 0)
}

const section =
  (name: string): Screen =>
  async (player) => {
    await player.page.goto(`/#/online/${name}`)
    await expect(player.page.getByRole('radio', { name: player.t(`online:menu.sections.${name}`) })).toBeChecked()
    await expect(player.text('online:connecting.slow')).toBeHidden()
  }

/** Each follows from the one before. */
export const ONLINE_SCREENS: Record<string, Screen> = {
  online: section('play'),
  invitation: async (player) => {
    const code = await createMatch(new URL(player.page.url()).origin, { ...aGuest(NAME), mode: 'coop', speed: 1 })
    await player.page.goto(`/#/match/${code}`)
    await expect(player.button('online:invitation.join')).toBeVisible()
  },
  lobby: (player) => fullLobby(player, 'survivor'),
  survivor: start,
  out: async (player) => {
    await surrender(player)
    await expect(player.button('match:watch.start')).toBeVisible()
  },
  coop: async (player) => {
    await fullLobby(player, 'coop')
    await start(player)
  },
  results: async (player) => {
    await surrender(player)
    await expect(player.text('online:ending.lost.title')).toBeVisible()
  },
  history: section('history'),
  rankings: section('rankings'),
  account: section('account'),
}
