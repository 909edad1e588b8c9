import type { TFunction } from 'i18next'
import { sameHex } from '../../../lib/hex'
import type { Command } from '../../../rules/commands'
import type { Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import { enemyName, towerName } from '../info/names'
import type { ReplayView } from './replayView'

function subjectOf(t: TFunction, command: Command, { board }: Run): string {
  if (command.type === 'wish') return towerName(t, command.kind)
  const tower = 'at' in command && board.towers.find(({ at }) => sameHex(at, command.at))
  return tower ? towerName(t, tower.kind) : ''
}

/** A line on what is going on. */
export function captionOf(t: TFunction, { run, command, runner, seeking, ending, enemiesLeft }: ReplayView): string {
  const ns = 'replay'
  if (seeking !== undefined) return t('seeking', { ns, wave: seeking })
  if (ending) return t(`ending.${ending}.title`, { ns })
  if (runner) return t('caption.battle', { ns, enemy: enemyName(t, wavePlan(run).enemy), count: enemiesLeft })
  if (command?.type === 'pour') return t(`caption.pour.${command.element}`, { ns })
  if (command) return t(`caption.${command.type}`, { ns, tower: subjectOf(t, command, run) })
  const { name } = run.phase
  return t(name === 'won' || name === 'lost' ? `ending.${name}.title` : 'caption.round', { ns })
}
