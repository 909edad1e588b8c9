import { expect, type Locator } from '@playwright/test'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import { dailySettings } from '../../src/api/daily'
import { playRun } from '../../src/bot/playRun'
import type { OnlineMode } from '../../src/content/online'
import { givingUpAfter } from '../support/dailyRuns'
import { host, surrender } from './online'
import type { Player } from './Player'
import { saveOf } from './saves'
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

const linesOfFirstWord = (name: Locator) =>
  name.evaluate(({ childNodes: [text], textContent }) => {
    const word = new Range()
    word.setStart(text, 0)
    word.setEnd(text, textContent.indexOf(' '))
    return word.getClientRects().length
  })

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
  titleWithSeat: async (player) => {
    await player.page.goto('/#/')
    await expect(player.text('menu.openSeat')).toBeVisible()
  },
  coop: async (player) => {
    await fullLobby(player, 'coop')
    await start(player)
  },
  results: async (player) => {
    await surrender(player)
    await expect(player.text('online:ending.lost.title')).toBeVisible()
    const podium = player.page.getByRole('dialog').getByRole('list', { name: player.t('online:results.players') })
    await expect.poll(() => linesOfFirstWord(podium.getByText(NAME))).toBe(1)
  },
  history: section('history'),
  rankings: section('rankings'),
  account: section('account'),
  signIn: async (player) => {
    // A real link is only in the server's log.
    const json = { email: 'shekherezada.shirokova@example.org', asker: NAME }
    await player.page.route('**/api/account/offer', (route) => route.fulfill({ json }))
    await player.page.goto(`/#/sign-in/${'0'.repeat(32)}`)
    await expect(player.button('account:landing.withAsker')).toBeVisible()
  },
  dailyReport: async (player) => {
    const settings = dailySettings(new Date().toISOString().slice(0, 10))
    const { run, recording } = playRun(settings, givingUpAfter(1))
    const roundStart = playRun(settings, givingUpAfter(1), run.phase.wave - 1).run
    await player.import(saveOf(run, roundStart, recording))
    await expect(player.button('daily:entry.send')).toBeVisible()
  },
}
