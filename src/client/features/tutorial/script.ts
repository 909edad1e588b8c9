import type { TowerKind } from '../../../content/towers'
import { hex, type Hex } from '../../../lib/hex'
import type { Command } from '../../../rules/commands'
import type texts from '../../../../locales/en/tutorial.json'

export type Sentence = keyof typeof texts.say

/** One move of the tutorial, and the sentence that asks for it. */
export interface Lesson {
  say: Sentence
  command: Command
  /** Shows how much longer the move makes the route. */
  maze?: true
  /** The stone to keep, as the tray shows it. */
  stone?: TowerKind
  /** Said while the wave that the move starts is fought. */
  meanwhile?: Sentence
}

const place = (at: Hex): Command => ({ type: 'place', at })
const keep = (at: Hex): Command => ({ type: 'toggleKeep', at })

const QUARTZ = hex(0, -1)
/** A wall after the first round, and an Opal in the second. */
const WALL = hex(1, 0)
const FIRST_DIAMOND = hex(1, -1)
const SECOND_DIAMOND = hex(-1, 1)

export const SCRIPT: readonly Lesson[] = [
  { say: 'miner', command: place(hex(0, 0)) },
  { say: 'link', command: place(QUARTZ) },
  { say: 'route', command: place(hex(1, 1)), maze: true },
  { say: 'dark', command: place(hex(1, 2)), maze: true },
  { say: 'maze', command: place(WALL), maze: true },
  { say: 'keep', command: keep(QUARTZ), stone: 'PO' },
  { say: 'walls', command: { type: 'startWave' }, meanwhile: 'watch' },

  { say: 'overWall', command: place(WALL) },
  { say: 'ingredient', command: place(FIRST_DIAMOND) },
  { say: 'book', command: { type: 'craft', at: QUARTZ, others: [WALL, FIRST_DIAMOND] } },
  // In front of the Lighthouse, which would hide a hex behind it.
  { say: 'crafted', command: place(hex(1, -2)) },
  { say: 'armour', command: place(SECOND_DIAMOND) },
  { say: 'lastStone', command: place(hex(2, -2)), maze: true },
  { say: 'pure', command: keep(SECOND_DIAMOND), stone: 'TO' },
  { say: 'ready', command: { type: 'startWave' }, meanwhile: 'beam' },
]
