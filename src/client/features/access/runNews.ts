import type { TFunction } from 'i18next'
import { keepsOwed } from '../../../rules/build/keep'
import { towerAt } from '../../../rules/build/towers'
import type { RunEvent } from '../../../rules/commands'
import { keeperOf } from '../../../rules/keeper/keeper'
import type { Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import { enemyName } from '../info/names'
import { spokenName, spokenPlace } from './spokenName'

function enemiesOf(t: TFunction, run: Run): string {
  const { enemy, count, spec } = wavePlan(run)
  const traits = spec.traits.map((trait) => t(`trait.${trait}.name`, { ns: 'content' }))
  return [t('enemies', { ns: 'access', enemy: enemyName(t, enemy), count }), ...traits].join(', ')
}

/** Where the run stands, for the start of each phase. */
export function phaseNews(t: TFunction, run: Run): string {
  const { name, wave } = run.phase
  if (name === 'select') {
    const count = keepsOwed(run)
    return count > 0 ? t('phase.select', { ns: 'access', count }) : t('phase.ready', { ns: 'access' })
  }
  const replace = { wave, enemies: enemiesOf(t, run), health: Math.ceil(run.player.health) }
  return t(`phase.${name}`, { ns: 'access', replace })
}

/** Events that only the board shows. Crafts, refusals and a wave's result are notices, which are read out already. */
export function eventNews(t: TFunction, run: Run, event: RunEvent): string | undefined {
  // A teammate's stones would drown out the player's own.
  if ('at' in event && towerAt(run.board, event.at)?.foreign) return undefined
  switch (event.type) {
    case 'placed':
      return t('event.placed', { ns: 'access', tower: spokenName(t, run, event) })
    case 'keeperWalked':
      return t('event.walked', { ns: 'access', place: spokenPlace(t, run.board.map, keeperOf(run.board)) })
    case 'poured':
      return t('event.poured', { ns: 'access', liquid: t(`puddle.${event.element}`, { ns: 'content' }) })
    case 'mopped':
      return t('event.mopped', { ns: 'access', gold: event.gold })
    case 'removed':
    case 'relinked':
      return t(`event.${event.type}`, { ns: 'access' })
    default:
      return undefined
  }
}
