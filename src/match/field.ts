import { hashData } from '../lib/hash'
import type { DrawSource } from '../lib/random'
import { required } from '../lib/required'
import { apply } from '../rules/apply'
import { isCandidate } from '../rules/build/keep'
import { asWall, withChanged } from '../rules/build/towers'
import type { Command, Outcome, Refused, RunEvent } from '../rules/commands'
import { settled } from '../rules/energy/links'
import { newRun } from '../rules/newRun'
import type { Board, GameMap, Phase, Player, Run, RunSettings } from '../rules/run'
import { asSeenBy, disowned, takenBack } from './ownership'

/** A run that one player has, or several share. Server and client change it by the same moves. */
export interface Field extends Omit<Run, 'phase'> {
  hands: Hand[]
}

/** What a player keeps apart from the team. */
export interface Hand {
  seat: number
  phase: Phase
  wish: Player['wish']
}

/** The last two are the server's alone: this round's stones become walls, and a player quits a team. */
export type Move = Command | { type: 'wallUp' } | { type: 'quit' }

export interface FieldChange {
  field: Field
  events: RunEvent[]
}

export function newField(online: RunSettings['online'], seats: readonly number[], draws: DrawSource): Field {
  const { phase, ...shared } = newRun({ mode: 'campaign', seed: '', difficulty: 'normal', online }, draws)
  return { ...shared, hands: seats.map((seat) => ({ seat, phase, wish: null })) }
}

const isShared = ({ settings }: Field): boolean => settings.online?.mode === 'coop'

export const handOf = ({ hands }: Field, seat: number): Hand | undefined => hands.find((hand) => hand.seat === seat)

/** The field as a whole, for its battle. */
export const wholeRun = ({ hands, ...shared }: Field): Run => ({ ...shared, phase: required(hands[0], 'hand').phase })

/** The field as one player's run, in which only their own stones are fresh. */
export function runOf(field: Field, seat: number): Run {
  const { phase, wish } = handOf(field, seat) ?? required(field.hands[0], 'hand')
  const { settings, player, board } = field
  return { settings, player: { ...player, wish }, phase, board: isShared(field) ? asSeenBy(board, seat) : board }
}

export function withRun(field: Field, seat: number, { player, phase, board }: Run): Field {
  return {
    ...field,
    player: { ...player, wish: null },
    board: isShared(field) ? takenBack(field.board, board, seat) : board,
    hands: field.hands.map((hand) => (hand.seat === seat ? { seat, phase, wish: player.wish } : hand)),
  }
}

function wallUp(run: Run): Outcome {
  const stones = run.board.towers.filter(isCandidate)
  const board = settled(withChanged(run.board, stones.map(asWall)))
  return {
    run: { ...run, board, phase: { ...run.phase, name: 'select', chosen: [] } },
    events: stones.map(({ at }) => ({ type: 'walled', at })),
  }
}

/** The player's towers pass to the team, and the enemies are a smaller team's from now on. */
function quit(field: Field, seat: number): Field {
  const hands = field.hands.filter((hand) => hand.seat !== seat)
  const settings: RunSettings = { ...field.settings, online: { mode: 'coop', team: hands.length } }
  return { ...field, settings, hands, board: disowned(field.board, seat) }
}

export function makeMove(field: Field, seat: number, move: Move, draws: DrawSource): FieldChange | Refused {
  if (move.type === 'quit') return { field: quit(field, seat), events: [] }
  const run = runOf(field, seat)
  const outcome = move.type === 'wallUp' ? wallUp(run) : apply(run, move, draws)
  return 'refusal' in outcome ? outcome : { field: withRun(field, seat, outcome.run), events: outcome.events }
}

/** The map is most of a field, is the same for all and never changes, so it is stored and sent once. */
export type BareField = Omit<Field, 'board'> & { board: Omit<Board, 'map'> }

export function withoutMap(field: Field): BareField {
  const board: BareField['board'] & { map?: GameMap } = { ...field.board }
  delete board.map
  return { ...field, board }
}

export const withMap = (field: BareField, map: GameMap): Field => ({ ...field, board: { ...field.board, map } })

export const hashField = (field: Field): string => hashData(withoutMap(field))
