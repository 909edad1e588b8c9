import type { TFunction } from 'i18next'
import type { Puddle } from '../../../rules/pours/puddles'

export type PuddleState = 'water' | 'live' | 'oil' | 'burning' | 'lava' | 'steam'

/** What a player would call the things in a puddle, from the bottom up. */
export function statesOf({ elements }: Puddle): PuddleState[] {
  const states: (PuddleState | false)[] = [
    elements.includes('steam') && 'steam',
    elements.includes('lava') && 'lava',
    elements.includes('water') && (elements.includes('electricity') ? 'live' : 'water'),
    elements.includes('oil') && (elements.includes('fire') ? 'burning' : 'oil'),
  ]
  return states.filter((state) => state !== false)
}

export const puddleName = (t: TFunction, puddle: Puddle): string =>
  statesOf(puddle)
    .map((state) => t(`puddle.${state}`, { ns: 'content' }))
    .join(' + ')
