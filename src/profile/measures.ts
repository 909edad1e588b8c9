import { CLOSE_CALL_HEALTH, type Achievement, type RunMeasure } from '../content/achievements'
import type { Difficulty } from '../content/modes'
import { CRAFTED_KINDS } from '../content/towers'
import { LEVELS, type World } from '../content/worlds'
import type { RunEvent } from '../rules/commands'
import { minedOre } from '../rules/energy/ore'
import { suppliesOf } from '../rules/energy/supply'
import { routeOf } from '../rules/map/route'
import { isCampaign } from '../rules/mode'
import type { Run, Tower } from '../rules/run'
import type { Counter } from './ledger'
import type { PlayedRun } from './playedRun'
import type { Profile } from './profile'
import { isWin } from './records'

/** A run just after a change, and the profile with that change counted in. */
export interface Moment extends PlayedRun {
  events: readonly RunEvent[]
  profile: Profile
}

type Measure = (moment: Moment) => number

const cleared = (run: Run): number => run.player.totals.wavesCleared
const purchaseKinds = (run: Run): number => Object.values(run.player.totals.bought).filter((count) => count > 0).length
const most = (values: readonly number[]): number => Math.max(0, ...values)

const lifetime =
  (counter: Counter): Measure =>
  ({ profile }) =>
    profile.ledger.lifetime[counter]

/** Waves cleared, in a run that meets a condition. */
const wavesIf =
  (holds: (run: Run) => boolean): Measure =>
  ({ run }) =>
    holds(run) ? cleared(run) : 0

const campaignWavesOn = (...difficulties: Difficulty[]): Measure =>
  wavesIf(({ settings }) => settings.mode === 'campaign' && difficulties.includes(settings.difficulty))

const campaignWavesIn = (world: World): Measure =>
  wavesIf(({ settings }) => settings.mode === 'campaign' && settings.world === world)

const happened =
  (is: (event: RunEvent) => boolean): Measure =>
  ({ events }) =>
    Number(events.some(is))

const bestTower =
  (score: (tower: Tower) => number): Measure =>
  ({ run }) =>
    most(run.board.towers.map(score))

/** A board counts once it has held a wave, or one could be thrown together just for the count. */
const ofHeldBoard =
  (measure: (run: Run) => number): Measure =>
  ({ run, events }) =>
    events.some(({ type }) => type === 'waveCleared') ? measure(run) : 0

function poweredGems({ board }: Run): number {
  const supplies = suppliesOf(board)
  return board.towers.filter(({ id, kind }) => kind !== 'MINER' && supplies.has(id)).length
}

const MEASURES: Record<RunMeasure, Measure> = {
  waves: lifetime('waves'),
  wins: lifetime('wins'),
  kills: lifetime('kills'),
  eliteKills: lifetime('eliteKills'),
  crafts: lifetime('crafts'),
  merges: lifetime('merges'),
  oreUsed: lifetime('oreUsed'),
  goldEarned: lifetime('goldEarned'),

  creatures: ({ profile }) => profile.met.length,
  recipes: ({ profile }) => profile.crafted.length,
  dailiesWon: ({ profile }) =>
    profile.records.filter((record) => record.settings.mode === 'daily' && isWin(record)).length,

  classicWaves: wavesIf(({ settings }) => settings.mode === 'classic'),
  campaignWaves: campaignWavesOn('easy', 'normal', 'hard'),
  normalWaves: campaignWavesOn('normal', 'hard'),
  hardWaves: campaignWavesOn('hard'),
  frugalWaves: wavesIf((run) => isCampaign(run) && purchaseKinds(run) === 0),
  plainWaves: wavesIf(({ player }) => player.totals.crafted.length === 0),
  cleanWaves: ({ run, recording }) => (recording.assisted || run.player.totals.leaks > 0 ? 0 : cleared(run)),
  closeCall: ofHeldBoard(({ player }) => Number(player.health <= CLOSE_CALL_HEALTH)),

  route: ofHeldBoard(({ board }) => routeOf(board).hexes.length - 1),
  poweredGems: ofHeldBoard(poweredGems),
  veins: ofHeldBoard(({ board }) => new Set(minedOre(board).map(({ vein }) => vein)).size),
  auras: ofHeldBoard(({ board }) => most([...suppliesOf(board).values()].map(({ auras }) => auras.length))),
  craftedKinds: ({ run }) =>
    CRAFTED_KINDS.filter((kind) => run.board.towers.some((tower) => tower.kind === kind)).length,

  quality: bestTower(({ kind, quality }) => (kind === 'WALL' || kind === 'MINER' ? 0 : quality)),
  stars: bestTower(({ stars }) => stars),
  waveDamage: bestTower(({ waveDamage }) => Math.floor(waveDamage)),
  towerKills: bestTower(({ kills }) => kills),

  gold: ({ run }) => run.player.gold,
  purchaseKinds: ({ run }) => purchaseKinds(run),
  wishGranted: happened((event) => event.type === 'wishAnswered' && event.granted),

  tunnelEntered: happened(({ type }) => type === 'tunnelEntered'),
  climbed: happened((event) => event.type === 'levelChanged' && event.at.z === LEVELS.high),
  treasureTaken: happened(({ type }) => type === 'treasureTaken'),
  cavernWaves: campaignWavesIn('cavern'),
  riverWaves: campaignWavesIn('river'),
}

/** How far the achievements of runs have got. The pond's and the sandbox's are not measured here. */
export const readRun =
  (moment: Moment) =>
  (achievement: Achievement): number =>
    achievement.group === 'pond' || achievement.group === 'sand' ? 0 : MEASURES[achievement.measure](moment)
