import { required } from '../lib/required'
import { isOver } from '../rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../rules/battle/time'
import { combatSeedOf } from './draws'
import { eliminate, finalise, isFinished } from './endings'
import { hashField, wholeRun } from './field'
import { afterWave, battleAt } from './fight'
import type { Clock, Context, Match, Sign, Step } from './match'
import { fieldIndexOf, fieldOf, fightingFields, living, withField } from './seats'
import { inTurn, told } from './step'
import { withShareOf } from './tally'
import { dismissQuitters, finishTurn } from './turns'

const withClock = (match: Match, clock: Partial<Clock>): Match => ({ ...match, clock: { ...match.clock, ...clock } })

const fieldAt = ({ fields }: Match, index: number): Match['fields'][number] => required(fields[index], 'field')

function startWave(match: Match, sign: Sign): Step {
  const combatSeed = combatSeedOf(sign, match.wave)
  const started: Match = { ...withClock(match, { left: 0, tick: 0 }), stage: 'wave', combatSeed }
  const news = fightingFields(started).map(
    (field) => ({ type: 'waveStarted', field, combatSeed, hash: hashField(fieldAt(started, field)) }) as const,
  )
  return told(started, ...news)
}

function passBuildTime(match: Match, milliseconds: number, sign: Sign): Step {
  const left = match.clock.left - milliseconds
  if (left > 0) return told(withClock(match, { left }))
  const finishes = living(match).map((seat) => (next: Match) => finishTurn(next, seat.id, sign))
  return inTurn(told(match), ...finishes, (next) => startWave(next, sign))
}

function endFieldsWave(match: Match, index: number, combatSeed: string): Step {
  const battle = battleAt(fieldAt(match, index), combatSeed, Infinity)
  const { field } = afterWave(fieldAt(match, index), combatSeed)
  const seats = match.seats.map((seat) =>
    !seat.report && fieldIndexOf(match, seat.id) === index ? withShareOf(match, seat, battle) : seat,
  )
  return told(withField({ ...match, seats }, index, field), { type: 'waveEnded', field: index, hash: hashField(field) })
}

function eliminateOverrun(match: Match): Step {
  const fallen = living(match).filter(({ id }) => fieldOf(match, id).player.health <= 0)
  return fallen.length > 0 ? eliminate(match, fallen, 'overrun') : told(match)
}

/** The next round opens for all at once, when the slowest field has finished. */
export function openRoundIfDue(match: Match, sign: Sign): Step {
  if (match.stage !== 'wave' || fightingFields(match).length > 0) return told(match)
  if (living(match).some(({ id }) => wholeRun(fieldOf(match, id)).phase.name === 'won')) {
    return finalise(match, match.setup.mode === 'coop' ? 'won' : 'limit')
  }
  const opened: Match = {
    ...withClock(match, { left: match.setup.clocks.build, tick: 0 }),
    stage: 'build',
    wave: match.wave + 1,
  }
  return inTurn(told(opened, { type: 'roundOpened' }), (next) => dismissQuitters(next, sign))
}

/** Every field runs a tick before anyone is eliminated in it, so the order of the seats decides nothing. */
function fightUntil(match: Match, due: number, sign: Sign): Step {
  const combatSeed = required(match.combatSeed, 'combat seed')
  const fighting = fightingFields(match)
  for (let tick = Math.floor(match.clock.tick) + 1; tick <= due; tick++) {
    const ended = fighting.filter((index) => isOver(battleAt(fieldAt(match, index), combatSeed, tick)))
    if (ended.length === 0) continue
    return inTurn(
      told(withClock(match, { tick })),
      ...ended.map((index) => (next: Match) => endFieldsWave(next, index, combatSeed)),
      eliminateOverrun,
      (next) => openRoundIfDue(next, sign),
      (next) => (next.stage === 'wave' ? fightUntil(next, due, sign) : told(next)),
    )
  }
  return told(withClock(match, { tick: due }))
}

/**
 * Lets real time pass, no further than the end of the present stage. With nobody connected the match stands still,
 * so that it ends abandoned, and never with a winner whom nobody saw.
 */
export function passTime(match: Match, milliseconds: number, { sign, present }: Context): Step {
  if (isFinished(match)) return told(match)
  const { clock, setup, stage } = match
  if (present.size === 0) {
    const waiting = withClock(match, { empty: clock.empty + milliseconds })
    return waiting.clock.empty < setup.clocks.abandon ? told(waiting) : finalise(waiting, 'abandoned')
  }
  if (stage === 'lobby') return told(withClock(match, { empty: 0 }))

  const going = withClock(match, { empty: 0, played: clock.played + milliseconds })
  if (stage === 'build') return passBuildTime(going, milliseconds, sign)
  return fightUntil(going, clock.tick + (milliseconds * setup.speed * TICKS_PER_SECOND) / 1000, sign)
}
