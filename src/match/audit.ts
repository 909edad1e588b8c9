import { RULES_VERSION } from '../rules/recording'
import { combatSeedOf, notedDraws, seatDraws } from './draws'
import { handOf, hashField, makeMove, newFields, wholeRun, type Field } from './field'
import { afterWave } from './fight'
import type { Sign } from './match'
import type { FieldNews, MatchRecord } from './matchFile'

/** `draw` and `combatSeed` are not the key's; `field` is not what the moves lead to; `impossible` breaks the rules. */
export type Fault = 'draw' | 'combatSeed' | 'field' | 'impossible'

export type Audit =
  | { verdict: 'fair'; draws: number; waves: number }
  | { verdict: 'otherRules' }
  /** `entry` is an index into the log. */
  | { verdict: 'differs'; fault: Fault; entry: number }

function fieldAfter(field: Field, news: FieldNews, { mode }: MatchRecord, sign: Sign): Field | Fault {
  if (news.type === 'moved') {
    if (!handOf(field, news.seat) || (news.move.type === 'quit' && field.hands.length === 1)) return 'impossible'
    const draws: number[] = []
    const outcome = makeMove(field, news.seat, news.move, notedDraws(seatDraws(sign, mode, news.seat), draws))
    if ('refusal' in outcome) return 'impossible'
    return draws.join() === news.draws.join() ? outcome.field : 'draw'
  }
  if (field.hands.some(({ phase }) => phase.name !== 'wave')) return 'impossible'
  const combatSeed = combatSeedOf(sign, wholeRun(field).phase.wave)
  if (news.type === 'waveStarted' && news.combatSeed !== combatSeed) return 'combatSeed'
  const after = news.type === 'waveEnded' ? afterWave(field, combatSeed).field : field
  return hashField(after) === news.hash ? after : 'field'
}

/** Plays a match again from its key: the map, every stone and every battle must come out as the log has them. */
export function audit(record: MatchRecord, sign: Sign): Audit {
  const { rules, mode, seats, log } = record
  if (rules !== RULES_VERSION) return { verdict: 'otherRules' }
  const fields = newFields(
    mode,
    seats.map(({ id }) => id),
    sign,
  )
  let draws = 0
  const seeds = new Set<string>()
  for (const [entry, news] of log.entries()) {
    const before = fields[news.field]
    const after = before ? fieldAfter(before, news, record, sign) : 'impossible'
    if (typeof after === 'string') return { verdict: 'differs', fault: after, entry }
    fields[news.field] = after
    if (news.type === 'moved') draws += news.draws.length
    if (news.type === 'waveStarted') seeds.add(news.combatSeed)
  }
  return { verdict: 'fair', draws, waves: seeds.size }
}
