import { expect } from '@playwright/test'
import type { World } from '../../src/content/worlds'
import { inWorld } from '../../src/rules/map/terrain'
import { aRun } from '../support/aRun'
import { ONLINE_SCREENS } from './onlineScreens'
import type { Player } from './Player'
import { POND_SCREENS } from './pondScreens'
import { SAND_SCREENS } from './sandScreens'
import { plannedSave, saveOf } from './saves'

/** Takes a player to one screen, from any other. */
export type Screen = (player: Player) => Promise<void>

/** The planner takes seconds over a late wave, so a save is made when first needed, and once. */
function once(make: () => string): () => string {
  let save: string | undefined
  return () => (save ??= make())
}

const building = once(() => plannedSave(12, (phase) => phase.name === 'build' && phase.stonesPlaced >= 3))
const selecting = once(() => plannedSave(11, (phase) => phase.name === 'select' && phase.chosen.length > 0))
const onRiver = once(() => plannedSave(12, (phase) => phase.name === 'build' && phase.stonesPlaced >= 3, 0, 'river'))
const midway = once(() => plannedSave(23, (phase) => phase.name === 'select'))
const fighting = once(() => plannedSave(48, (phase) => phase.name === 'wave', 352))
const practising = () => saveOf(aRun({ mode: 'practice', seed: 'star129', world: 'river' }).source(0, 0).run)

/** All at once: a warning, a new trait, a wish, a recipe, a pair, a dark stone and the longest names. */
function crowded(world: World = 'meadow') {
  const start = aRun({ mode: 'campaign', seed: 'star129', ...inWorld(world) })
    .barren()
    .source(0, 0)
    .player({ gold: 12_345 })
  const { board } = start.run
  const drained = start.skipWave({ board: { ...board, ore: board.ore.map((hex) => ({ ...hex, used: 30 })) } })
  const towers = drained.atWave(13).tower('TA', 1, 0, 3).tower('PA', -1, 0, 3)
  return towers
    .stone('NI', 0, 1, 3)
    .stone('TA', -1, 1, 3)
    .stone('NU', 2, 1, 4)
    .stone('TE', 0, -1, 2)
    .player({ wish: 'TE' })
}

/** Within the game the save comes in through the pause screen, which spares drawing the island anew. */
async function load(player: Player, save: string) {
  const { page } = player
  if (!page.url().includes('#/game')) return player.open(save)
  await player.import(save, '/game/pause/saves')
  await page.waitForURL(/#\/game$/)
}

const dialog =
  (path: string, save?: () => string): Screen =>
  async (player) => {
    if (save) await load(player, save())
    await player.page.goto(`/#${path}`)
    await expect(player.page.getByRole('dialog')).toBeVisible()
  }

const onCrowdedBoard =
  (steps?: Screen): Screen =>
  async (player) => {
    await load(player, saveOf(crowded().run))
    await steps?.(player)
  }

/** The screens that are photographed. The battle opens paused. */
export const MAIN_SCREENS = {
  menu: async (player) => {
    await player.page.goto('/#/')
    await expect(player.button('menu.newGame')).toBeVisible()
  },
  build: (player) => load(player, building()),
  select: (player) => load(player, selecting()),
  battle: (player) => load(player, fighting()),
  recipes: dialog('/game/recipes', midway),
  report: dialog('/game/report', midway),
} satisfies Record<string, Screen>

/** The other states of the game screen. */
export const BOARD_STATES = {
  firstRound: (player) => load(player, saveOf(aRun({ mode: 'campaign', seed: 'star129' }).run)),
  practice: (player) => load(player, practising()),
  river: (player) => load(player, onRiver()),
  practiceTools: async (player) => {
    await load(player, practising())
    const unfold = player.button('practice.tools')
    if (await unfold.isVisible()) await player.hit(unfold)
  },
  riverWarned: (player) => load(player, saveOf(crowded('river').run)),
  crowded: onCrowdedBoard(),
  info: onCrowdedBoard((player) => player.hit(player.stone('TA'))),
  infoUnfolded: onCrowdedBoard(async (player) => {
    await player.hit(player.stone('TA'))
    const unfold = player.button('info.details')
    if (await unfold.isVisible()) await player.hit(unfold)
  }),
  infoInBattle: async (player) => {
    await load(player, fighting())
    await player.hit(
      player.page
        .getByRole('group', { name: player.t('report.damage') })
        .getByRole('button')
        .first(),
    )
  },
  outlook: onCrowdedBoard(({ page }) => page.keyboard.press('KeyV')),
  aiming: onCrowdedBoard(async (player) => {
    await player.pick(1, -1)
    await player.locate(1, -1)
  }),
  craft: onCrowdedBoard(async (player) => {
    await player.press('recipes.title')
    await player.press('recipes.combine', { tower: `${player.t('content:tower.SILVER.name')} III` })
    await expect(player.button('step.craft')).toBeVisible()
  }),
  hint: onCrowdedBoard(async (player) => {
    await player.press('hint.title')
    await expect(player.button('step.followHint')).toBeVisible()
  }),
  camera: onCrowdedBoard((player) => player.press('camera.title')),
} satisfies Record<string, Screen>

export const OTHER_DIALOGS = {
  shop: dialog('/game/shop', () => saveOf(crowded().endBuild().run)),
  pause: dialog('/game/pause', selecting),
  victory: dialog('/game', () => saveOf(crowded().endBuild().atWave(50).skipWave().run)),
  newGame: dialog('/new'),
  settings: dialog('/settings'),
  saves: dialog('/saves'),
  help: dialog('/help'),
  profile: dialog('/profile'),
  bestiary: dialog('/bestiary'),
} satisfies Record<string, Screen>

/** Every screen of the layout and axe sweep. Each tour is one test, in a fresh browser, and goes in the order given. */
export const TOURS: Record<string, Record<string, Screen>> = {
  'a run and the dialogs': { ...MAIN_SCREENS, ...OTHER_DIALOGS },
  'the board': BOARD_STATES,
  'the pond, the aquarium and the sandbox': { ...POND_SCREENS, ...SAND_SCREENS },
  'online play': ONLINE_SCREENS,
}

/** The whole layout and axe sweeps do not fit into the quarter of an hour that `.ci/run` has. */
export const QUICK_SWEEPS = Boolean(process.env.QUICK_SWEEPS)

export const SIZES = {
  smallPhone: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  desktop: { width: 1440, height: 1000 },
}
