import type { TFunction } from 'i18next'
import { sameHex, type Hex } from '../../../lib/hex'
import { isKept } from '../../../rules/build/keep'
import { towerAt } from '../../../rules/build/towers'
import { isSpent, oreAt } from '../../../rules/energy/ore'
import { suppliesOf } from '../../../rules/energy/supply'
import { keeperOf, treasureOf } from '../../../rules/keeper/keeper'
import { routeOf } from '../../../rules/map/route'
import type { GameMap, Tower } from '../../../rules/run'
import type { AppState } from '../../app/store'
import { selectMarks } from '../control/marks'
import { selectAdvice } from '../hud/advice'
import { towerName } from '../info/names'
import { refusalText } from '../notices/wording'
import { selectPuddles } from '../pours/foresight'
import { puddleName } from '../pours/states'
import { selectRun } from '../run/runSelectors'
import { spokenName, spokenPlace } from './spokenName'

type Phrase = string | false | undefined

function landmarkOn(t: TFunction, { entry, exit, checkpoints }: GameMap, at: Hex): Phrase {
  if (sameHex(entry, at)) return t('hex.gate', { ns: 'access' })
  if (sameHex(exit, at)) return t('hex.shrine', { ns: 'access' })
  const number = checkpoints.findIndex((checkpoint) => sameHex(checkpoint, at)) + 1
  return number > 0 && t('hex.lantern', { ns: 'access', number })
}

function towerPhrases(t: TFunction, state: AppState, tower: Tower): Phrase[] {
  if (tower.veiled) return [t('veiled.name', { ns: 'match' })]
  if (tower.kind === 'WALL') return [towerName(t, tower.kind)]
  const run = selectRun(state)
  const { ingredients, craftable } = selectMarks(state)
  return [
    spokenName(t, run, tower),
    tower.foreign && t('owner.foreign', { ns: 'match' }),
    t(suppliesOf(run.board).has(tower.id) ? 'hex.powered' : 'hex.unpowered', { ns: 'access' }),
    tower.fresh && t(isKept(run, tower) ? 'hex.kept' : 'hex.fresh', { ns: 'access' }),
    ingredients.includes(tower.id)
      ? t(ingredients[0] === tower.id ? 'hex.result' : 'hex.ingredient', { ns: 'access' })
      : craftable.includes(tower.id) && t('hex.craftable', { ns: 'access' }),
  ]
}

/** What Enter would do at the cursor. */
function outlook(t: TFunction, state: AppState): Phrase[] {
  const advice = selectAdvice(state)
  if (advice?.type === 'refused') return [refusalText(t, advice.refusal)]
  if (advice?.type === 'keeper') return [t(`keeper.${advice.say}`, { ns: 'content' })]
  if (advice?.type !== 'stone') return []
  const change = advice.routeChange
  return [
    t(`advice.${advice.power}`, { reserve: Math.round(advice.reserve ?? 0) }),
    Boolean(change) && `${t('advice.routeChange', { change })}.`,
  ]
}

/** The hex under the cursor in words: what is on it, what a stone there would do, and where it is. */
export function describeHex(t: TFunction, state: AppState, at: Hex): string {
  // Not the battle's board: its ore changes by the moment, and each change would be read out.
  const { board } = selectRun(state)
  const tower = towerAt(board, at)
  const ore = oreAt(board.ore, at)
  const puddle = selectPuddles(state).find((each) => sameHex(each.at, at))
  const treasure = treasureOf(board)
  const contents = [
    landmarkOn(t, board.map, at),
    sameHex(keeperOf(board), at) && t('hex.keeper', { ns: 'access' }),
    treasure && sameHex(treasure, at) && t('hex.treasure', { ns: 'access' }),
    ...(tower ? towerPhrases(t, state, tower) : []),
    puddle && puddleName(t, puddle),
    ore && t(isSpent(ore) ? 'hex.spentOre' : 'hex.ore', { ns: 'access', reserve: Math.round(ore.reserve) }),
    routeOf(board).hexes.some((step) => sameHex(step, at)) && t('hex.route', { ns: 'access' }),
  ].filter(Boolean)
  return [
    `${contents.join(', ') || t('hex.empty', { ns: 'access' })}.`,
    ...outlook(t, state),
    spokenPlace(t, board.map, at),
  ]
    .filter(Boolean)
    .join(' ')
}
