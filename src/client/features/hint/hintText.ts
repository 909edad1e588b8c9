import type { TFunction } from 'i18next'
import type { Move, Reason } from '../../../bot/planner/move'
import { POUR_PRICES } from '../../../content/pours'
import { nextStoneIsMiner } from '../../../rules/build/stones'
import { towerAt } from '../../../rules/build/towers'
import { priceOf } from '../../../rules/campaign/purchases'
import type { Command } from '../../../rules/commands'
import { preview } from '../../../rules/preview'
import type { Board, Run } from '../../../rules/run'
import { shownQuality, towerName } from '../info/names'

/** Less than this would read as "about 0%". */
const NOTICEABLE_GAIN = 0.005

function nameOn(t: TFunction, run: Run, board: Board, command: Command): string {
  const tower = 'at' in command ? towerAt(board, command.at) : undefined
  return tower ? towerName(t, tower.kind, shownQuality(run, tower)) : ''
}

function whatToDo(t: TFunction, run: Run, { command, reason }: Move): string {
  const tower = nameOn(t, run, run.board, command)
  switch (command.type) {
    case 'place':
      return t(nextStoneIsMiner(run.phase) ? 'hint.do.placeMiner' : 'hint.do.place')
    case 'craft': {
      // Crafting draws nothing, so this preview's result is the true one.
      const outlook = preview(run, command)
      return t(command.others.length === 1 ? 'hint.do.merge' : 'hint.do.craft', {
        tower: 'board' in outlook ? nameOn(t, run, outlook.board, command) : tower,
      })
    }
    case 'toggleKeep':
      return t(reason.why === 'weakKeep' ? 'hint.do.letGo' : 'hint.do.keep', { tower })
    case 'remove':
      return t('hint.do.remove', { tower })
    case 'setPriority':
      return t('hint.do.setPriority', { tower, priority: t(`priority.${command.priority}`, { ns: 'content' }) })
    case 'wish':
      return t('hint.do.wish', { tower: towerName(t, command.kind), price: priceOf(run.player, 'wish') })
    case 'downgrade':
      return t('hint.do.downgrade', { tower, price: priceOf(run.player, 'downgrade') })
    case 'reroll':
      return t('hint.do.reroll', { price: priceOf(run.player, 'reroll') })
    case 'buyMiner':
      return t('hint.do.buyMiner', { price: priceOf(run.player, 'miner') })
    case 'pour':
      return t(`hint.do.pour.${command.element}`, { price: POUR_PRICES[command.element] })
    case 'walk':
    case 'endBuild':
    case 'startWave':
      return t(`hint.do.${command.type}`)
    default:
      return ''
  }
}

function why(t: TFunction, reason: Reason): string {
  switch (reason.why) {
    case 'mineOre':
      return t('hint.why.mineOre', { ore: Math.round(reason.ore) })
    case 'coverRoute':
      return t('hint.why.coverRoute', { count: Math.round(reason.steps) })
    case 'buildMaze':
      return reason.routeChange > 0 ? t('hint.why.longerRoute', { count: reason.routeChange }) : t('hint.why.buildMaze')
    case 'combine':
      return reason.gain < NOTICEABLE_GAIN ? t('hint.why.makesRoom') : t('hint.why.combine', { gain: reason.gain })
    default:
      return t(`hint.why.${reason.why}`, { replace: reason })
  }
}

export const hintText = (t: TFunction, run: Run, move: Move): string =>
  `${whatToDo(t, run, move)} ${why(t, move.reason)}`
