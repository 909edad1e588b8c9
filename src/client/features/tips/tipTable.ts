import type texts from '../../../../locales/en/tips.json'
import { PRICES } from '../../../content/economy'
import { ROUND } from '../../../content/round'
import { isGem, TOWERS } from '../../../content/towers'
import { TRAIT_IDS } from '../../../content/traits'
import { LEVELS } from '../../../content/worlds'
import { hexDistance } from '../../../lib/hex'
import { TICKS_PER_SECOND } from '../../../rules/battle/time'
import { isMerge, readyOffers } from '../../../rules/build/offers'
import { choosesTargets } from '../../../rules/build/priority'
import { luckOf } from '../../../rules/build/stones'
import { isOldWall } from '../../../rules/build/towers'
import { oreForecast } from '../../../rules/energy/forecast'
import { isSpent, minedOre } from '../../../rules/energy/ore'
import { treasureOf } from '../../../rules/keeper/keeper'
import { hasTunnels } from '../../../rules/map/terrain'
import { isCampaign } from '../../../rules/mode'
import { pourRefusal } from '../../../rules/pours/pour'
import { wavePlan } from '../../../rules/wavePlan'
import type { Situation } from './situation'

export interface Tip {
  id: keyof typeof texts.tip
  when: (situation: Situation) => boolean
  /** Shown during a wave; all others are shown between waves. */
  inWave?: true
  /** Its moment passes, so it does not wait its turn. */
  urgent?: true
  /** It speaks of the picked tower, so it does not give way to that tower's panel. */
  aboutSelection?: true
  /** It asks for something, and goes once that is done. */
  task?: true
  /** The tutorial teaches it too. */
  basic?: true
  /** The `data-coach` name of the control that it speaks of. */
  control?: string
}

const LONG_CHAIN = 2
const SLOW_AFTER_SECONDS = 8
/** By then the enemies of a wave outlive a tower's first hits, and the order of targets matters. */
const PRIORITY_WAVE = 8
/** The pond is mentioned only once the basics have been. */
const POND_WAVE = 7

/** A gem stands beside a powered tower whose way to ore is shorter than that of its own link. */
const hasBetterLink = ({ board: { towers }, supplies }: Situation): boolean =>
  towers.some((tower) =>
    towers.some((other) => {
      const [own, offered] = [supplies.get(tower.id), supplies.get(other.id)]
      return (
        own &&
        offered &&
        hexDistance(tower.at, other.at) === 1 &&
        offered.gemsBetween + Number(isGem(other.kind)) < own.gemsBetween
      )
    }),
  )

/** Of those that are due, the first is shown. */
export const TIPS: readonly Tip[] = [
  { id: 'sealed', urgent: true, when: ({ sealing }) => sealing },
  { id: 'cover', urgent: true, aboutSelection: true, when: ({ rangeCovered }) => rangeCovered },
  { id: 'oreSpent', inWave: true, urgent: true, when: ({ board }) => minedOre(board).some(isSpent) },
  { id: 'elite', inWave: true, when: ({ eliteAbroad }) => eliteAbroad },
  {
    id: 'speed',
    inWave: true,
    task: true,
    control: 'speed',
    when: ({ tick, speed }) => speed === 1 && tick >= SLOW_AFTER_SECONDS * TICKS_PER_SECOND,
  },

  { id: 'boss', when: ({ plan }) => plan.spec.role === 'BOSS' },
  ...TRAIT_IDS.map((id): Tip => ({ id, when: ({ plan }) => plan.spec.traits.includes(id) })),
  { id: 'starfall', when: ({ run }) => run.phase.wave > 1 && wavePlan(run, run.phase.wave - 1).spec.role === 'BOSS' },
  {
    id: 'unpowered',
    when: ({ board, supplies }) =>
      board.towers.some(({ id, kind, fresh }) => isGem(kind) && !fresh && !supplies.has(id)),
  },
  {
    id: 'treasure',
    task: true,
    control: 'keeper',
    when: ({ run }) => run.phase.name === 'build' && treasureOf(run.board) !== undefined && isCampaign(run),
  },
  { id: 'tunnel', when: ({ board }) => hasTunnels(board.map) },
  { id: 'highGround', when: ({ board }) => board.map.tiles.some(({ z }) => z === LEVELS.high) },
  { id: 'level', control: 'level', when: ({ board }) => board.map.terrain !== undefined },
  { id: 'oreLow', when: ({ run }) => oreForecast(run).length > 0 },
  { id: 'armour', basic: true, when: ({ plan }) => plan.spec.role === 'TOUGH' },
  { id: 'weakness', when: ({ plan }) => Object.values(plan.spec.armour).some((armour) => armour < 0) },
  { id: 'leak', control: 'hint', when: ({ run }) => run.player.totals.leaks > 0 },
  {
    id: 'recipe',
    basic: true,
    control: 'recipes',
    when: ({ run }) => readyOffers(run).some((offer) => !isMerge(offer)),
  },
  { id: 'merge', control: 'recipes', when: ({ run }) => readyOffers(run).some(isMerge) },
  { id: 'lastMiner', when: ({ run }) => run.phase.wave === ROUND.lastMinerWave && run.phase.stonesPlaced === 0 },
  { id: 'quality', control: 'shop', when: ({ run }) => isCampaign(run) && luckOf(run.player).odds.length > 1 },
  { id: 'shop', control: 'shop', when: ({ run }) => run.player.gold >= Math.min(...Object.values(PRICES)) },
  {
    id: 'pours',
    control: 'shop',
    when: ({ run, board, plan }) =>
      !pourRefusal(run, 'oil') && !plan.spec.traits.includes('flying') && !(board.pours ?? run.player.totals.pours),
  },
  { id: 'aura', when: ({ board }) => board.towers.some(({ kind }) => TOWERS[kind].aura) },
  { id: 'relink', control: 'link', when: (now) => now.run.phase.name === 'build' && hasBetterLink(now) },
  { id: 'chain', when: ({ supplies }) => [...supplies.values()].some(({ gemsBetween }) => gemsBetween >= LONG_CHAIN) },
  { id: 'overWall', basic: true, when: ({ run, board }) => run.phase.name === 'build' && board.towers.some(isOldWall) },
  { id: 'star', when: ({ board }) => board.towers.some(({ stars }) => stars > 0) },
  {
    id: 'priority',
    when: ({ run, board }) => run.phase.wave >= PRIORITY_WAVE && board.towers.some(({ kind }) => choosesTargets(kind)),
  },
  // The Cavern's rim has mountains instead.
  { id: 'pond', when: ({ run, board }) => run.phase.wave >= POND_WAVE && !hasTunnels(board.map) },
]
