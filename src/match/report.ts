import type { MatchSpeed, OnlineMode } from '../content/online'
import { MODE_SPECS } from '../content/modes'
import { required } from '../lib/required'
import { waveResult } from '../rules/battle/wave'
import { cutShort } from '../rules/finishWave'
import { levelOf } from '../rules/level'
import type { Run, Tower } from '../rules/run'
import { wholeRun } from './field'
import { battleAt } from './fight'
import type { Match, Seat, Tally } from './match'
import { fieldIndexOf, fieldOf, fightingFields, isBot } from './seats'
import { chaptersOf, withSupportIn, type Stories, type Story } from './stories'
import { isCreditedTo, withShareOf } from './tally'

/** `winner` and `draw` are last survivor's, `won` and `lost` co-op's. The rest end a match with no winner. */
export type Ending = 'winner' | 'draw' | 'won' | 'lost' | 'limit' | 'abandoned' | 'fault'

export interface MatchResult {
  match: string
  mode: OnlineMode
  speed: MatchSpeed
  /** Names the set of rules, so that results under different ones are never summed. */
  profile: string
  trust: 'server_casual' | 'server_rated'
  rules: number
  keyHash: string
  ending: Ending
  winner: number | null
  wave: number
  seconds: number
  /** By place, then by seat. */
  reports: Report[]
}

export interface Verdict {
  /** Shared by those who fell in one tick. Null in co-op, and for those still standing in a match with no winner. */
  place: number | null
  outcome: 'won' | 'draw' | 'lost' | 'unfinished'
  /** Why the player went out, if they did. */
  cause: 'overrun' | 'surrendered' | null
}

export interface ReportedTower extends Pick<Tower, 'kind' | 'quality' | 'stars' | 'damage' | 'kills'> {
  story?: Story
}

/** One player's account of a match. */
export interface Report extends Verdict {
  seat: number
  name: string
  bot: boolean
  /** When their play ended. `tick` is 0 between waves. */
  ended: { wave: number; tick: number; seconds: number }
  wavesCleared: number
  campaignCleared: boolean
  health: number
  level: number
  damage: number
  kills: number
  leaks: number
  stones: number
  support: Pick<Tally, 'added' | 'held'>
  /** Stones of theirs that went into towers which are now a teammate's. */
  ingredientsGiven: number
  /** Their own, without walls, the most damaging first. */
  towers: ReportedTower[]
  /** The one with the most stars; of equals, the most damaging. */
  mvp: ReportedTower | null
  /** With a `shared` purse, only `spent` is the player's own. */
  economy: { shared: boolean; earned: number; spent: number; left: number }
}

export const secondsPlayed = ({ clock }: Match): number => Math.round(clock.played / 1000)

/** With the part of a wave that has been fought so far. */
function asItStands(match: Match, seat: Seat): { run: Run; seat: Seat; stories: Stories } {
  const field = fieldOf(match, seat.id)
  const run = wholeRun(field)
  if (!fightingFields(match).includes(fieldIndexOf(match, seat.id))) return { run, seat, stories: field.stories }
  const battle = battleAt(field, required(match.combatSeed, 'combat seed'), match.clock.tick)
  return {
    run: cutShort(run, waveResult(run, battle)),
    seat: withShareOf(match, seat, battle),
    stories: withSupportIn(field.stories, battle),
  }
}

export function reportOf(match: Match, reported: Seat, verdict: Verdict): Report {
  const { run, seat, stories } = asItStands(match, reported)
  const { health, experience, gold, totals } = run.player
  const shared = match.setup.mode === 'coop'
  const towers = run.board.towers
    .filter((tower) => tower.kind !== 'WALL' && (!shared || isCreditedTo(seat.id, tower, stories)))
    .map(({ id, kind, quality, stars, damage, kills }) => ({ kind, quality, stars, damage, kills, story: stories[id] }))
    .sort((a, b) => b.damage - a.damage)
  const [mvp = null] = towers.filter(({ damage }) => damage > 0).sort((a, b) => b.stars - a.stars)
  const { stones, spent, damage, kills, added, held } = seat.tally
  const given = Object.values(stories)
    .filter((story) => story.seat !== seat.id)
    .flatMap(chaptersOf)
    .filter((chapter) => chapter.how === 'placed' && chapter.seat === seat.id)
  return {
    ...verdict,
    seat: seat.id,
    name: seat.name,
    bot: isBot(seat),
    ended: { wave: match.wave, tick: Math.floor(match.clock.tick), seconds: secondsPlayed(match) },
    wavesCleared: totals.wavesCleared,
    campaignCleared: totals.wavesCleared >= MODE_SPECS.campaign.winningWave,
    health,
    level: levelOf(experience).level,
    damage,
    kills,
    leaks: totals.leaks,
    stones,
    support: { added, held },
    ingredientsGiven: given.length,
    towers,
    mvp,
    // Mopping up a teammate's pour gives back more than was spent.
    economy: { shared, earned: totals.goldEarned, spent: Math.max(spent, 0), left: gold },
  }
}
