import type { RunEvent } from '../rules/commands'
import { givenDraws } from './draws'
import { hashField, makeMove, type Field, type FieldChange } from './field'
import { afterWave } from './fight'
import type { News } from './match'
import type { Update, View } from './views'

/** A piece of news that changed the field, with the field after it. */
export interface Happening {
  news: News
  field: Field
  events: RunEvent[]
}

function changeBy(news: News, field: Field, combatSeed = ''): FieldChange | 'drifted' | undefined {
  switch (news.type) {
    case 'moved': {
      const outcome = makeMove(field, news.seat, news.move, givenDraws(news.draws))
      return 'refusal' in outcome ? 'drifted' : outcome
    }
    case 'waveStarted':
      return hashField(field) === news.hash ? undefined : 'drifted'
    case 'waveEnded': {
      const change = afterWave(field, combatSeed)
      return hashField(change.field) === news.hash ? change : 'drifted'
    }
    default:
      return undefined
  }
}

/**
 * Brings a client's view up to date by making the server's moves, and fighting its battles, on the client's own
 * field. If that has `drifted` from the server's, the client must ask for the whole view again.
 */
export function follow(
  view: View,
  { news: all, ...standing }: Update,
): { view: View; happenings: Happening[] } | 'drifted' {
  const next: View = { ...view, ...standing }
  const happenings: Happening[] = []
  for (const news of all) {
    if (!('field' in news)) continue
    const change = next.field ? changeBy(news, next.field, next.combatSeed) : 'drifted'
    if (change === 'drifted') return change
    if (news.type === 'waveStarted') next.combatSeed = news.combatSeed
    if (!change) continue
    next.field = change.field
    happenings.push({ news, ...change })
  }
  return { view: next, happenings }
}
