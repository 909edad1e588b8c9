import { SPECIES, SPECIES_IDS, type Fish } from '../../src/content/fish'
import type { Mode } from '../../src/content/modes'
import type { OnlineMode } from '../../src/content/online'
import { WORLDS, type World } from '../../src/content/worlds'
import { encodeProfile } from '../../src/save/profileFile'
import type { Player } from '../../tests/e2e/Player'
import { anAngler } from '../../tests/support/anAngler'
import { fixture } from '../mutate/Format'
import { saveAt } from './saveAt'

/** Takes a new player to where a leg begins. */
export type Start = (player: Player, seed: string) => Promise<unknown>

const EARLY_WAVE = 4
const LATE_WAVES: Record<World, number> = { meadow: 50, cavern: 34, river: 39 }

const fish = SPECIES_IDS.slice(0, 5).map((id): Fish => ({ id, v: 'normal', w: SPECIES[id].weight[1] }))
const ANGLER = Buffer.from(encodeProfile(anAngler({ fish, earned: 5000, lures: 5 })))

const at =
  (path: string): Start =>
  ({ page }) =>
    page.goto(`/#${path}`)

const give = (player: Player, label: string, buffer: Buffer): Promise<void> =>
  player.page.getByLabel(player.t(label)).setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer })

const withProfile =
  (profile: Buffer, path: string): Start =>
  async (player) => {
    await player.page.goto('/#/profile')
    await give(player, 'profile:profile.import', profile)
    await player.waitFor(player.text('profile:profile.imported'))
    await player.page.goto(`/#${path}`)
  }

const newRun =
  (mode: Mode): Start =>
  async (player, seed) => {
    await player.page.goto(`/#/play/campaign/normal/${encodeURIComponent(seed)}`)
    await player.hit(player.page.getByRole('radio', { name: player.t(`content:mode.${mode}.name`) }))
    await player.press('menu.start')
    await player.waitFor(player.board)
  }

const savedRun =
  (world: World, wave: number): Start =>
  async (player) => {
    await player.import(saveAt(world, wave))
    await player.waitFor(player.board)
  }

const replay: Start = async (player) => {
  await player.page.goto('/#/profile/history')
  await give(player, 'profile:history.import', fixture('sensible-run.json'))
  await player.page.waitForURL(/replay/)
}

const lobby =
  (mode: OnlineMode): Start =>
  async (player) => {
    const { page, t } = player
    await page.goto('/#/online')
    await page.getByLabel(t('online:name')).fill('Saru')
    await player.hit(page.getByRole('radio', { name: t(`online:mode.${mode}.name`) }))
    await player.press('online:menu.create')
    await player.hit(page.getByRole('radio', { name: '4×' }))
  }

const match =
  (mode: OnlineMode): Start =>
  async (player, seed) => {
    const { page, t } = player
    await lobby(mode)(player, seed)
    for (const bot of ['tanuki', 'kappa']) {
      await player.hit(page.getByRole('button', { name: t('online:seat.addBot') }).first())
      await player.waitFor(page.getByText(t(`online:bot.${bot}`)).first())
    }
    await player.press('online:lobby.start')
    await player.waitFor(player.board)
  }

export const STARTS: Record<string, Start> = {
  menu: at('/'),
  tutorial: at('/tutorial'),
  ...Object.fromEntries(
    WORLDS.flatMap((world) => [
      [`${world}Early`, savedRun(world, EARLY_WAVE)],
      [`${world}Late`, savedRun(world, LATE_WAVES[world])],
    ]),
  ),
  classic: newRun('classic'),
  daily: newRun('daily'),
  practice: newRun('practice'),
  replay,
  profile: withProfile(fixture('profile-v1.json'), '/profile'),
  pond: withProfile(ANGLER, '/pond'),
  aquarium: withProfile(ANGLER, '/aquarium'),
  sand: at('/sand'),
  online: at('/online'),
  lobby: lobby('survivor'),
  survivor: match('survivor'),
  coop: match('coop'),
}
