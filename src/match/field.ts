import type { OnlineMode } from '../content/online'
import { hashData } from '../lib/hash'
import type { Hex } from '../lib/hex'
import type { DrawSource } from '../lib/random'
import { required } from '../lib/required'
import { apply } from '../rules/apply'
import { isCandidate } from '../rules/build/keep'
import { asWall, towerAt, withChanged } from '../rules/build/towers'
import type { Command, Outcome, Refused, RunEvent } from '../rules/commands'
import { settled } from '../rules/energy/links'
import { newRun } from '../rules/newRun'
import type { Board, GameMap, Phase, Player, Run, RunSettings } from '../rules/run'
import { keyedDraws } from './draws'
import type { Sign } from './match'
import { asSeenBy, disowned, takenBack, unowned } from './ownership'
import { retold, type Stories } from './stories'

/** A run that one player has, or several share. Server and client change it by the same moves. */
export interface Field extends Omit<Run, 'phase'> {
  hands: Hand[]
  stories: Stories
}

/** What a player keeps apart from the team. */
export interface Hand {
  seat: number
  phase: Phase
  wish: Player['wish']
}

/** In co-op: gives one's own tower to the team, so that anyone may craft with it. */
export interface Share {
  type: 'share'
  at: Hex
}

/** The last two are the server's alone: this round's stones become walls, and a player quits a team. */
export type Move = Command | Share | { type: 'wallUp' } | { type: 'quit' }

export interface FieldChange {
  field: Field
  events: RunEvent[]
}

/** One for each rival, all equal, or one for the whole team. */
export function newFields(mode: OnlineMode, seats: readonly number[], sign: Sign): Field[] {
  const teams = mode === 'coop' ? [seats] : seats.map((seat) => [seat])
  const online = { mode, team: mode === 'coop' ? seats.length : 1 }
  const { phase, ...shared } = newRun({ mode: 'campaign', seed: '', difficulty: 'normal', online }, keyedDraws(sign))
  return teams.map((team) => ({ ...shared, hands: team.map((seat) => ({ seat, phase, wish: null })), stories: {} }))
}

const isShared = ({ settings }: Field): boolean => settings.online?.mode === 'coop'

export const handOf = ({ hands }: Field, seat: number): Hand | undefined => hands.find((hand) => hand.seat === seat)

/** The field as a whole, for its battle. */
export const wholeRun = ({ settings, player, board, hands }: Field): Run => ({
  settings,
  player,
  board,
  phase: required(hands[0], 'hand').phase,
})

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

function share(field: Field, seat: number, at: Hex): FieldChange | Refused {
  const tower = towerAt(field.board, at)
  if (!tower) return { refusal: { code: 'noTower' } }
  if (tower.owner !== seat) return { refusal: { code: 'notYours' } }
  if (tower.fresh) return { refusal: { code: 'freshStone' } }
  return { field: { ...field, board: withChanged(field.board, [unowned(tower)]) }, events: [] }
}

export function makeMove(field: Field, seat: number, move: Move, draws: DrawSource): FieldChange | Refused {
  if (move.type === 'quit') return { field: quit(field, seat), events: [] }
  if (move.type === 'share') return share(field, seat, move.at)
  const run = runOf(field, seat)
  const outcome = move.type === 'wallUp' ? wallUp(run) : apply(run, move, draws)
  if ('refusal' in outcome) return outcome
  const stories = retold(field.stories, seat, move, run, outcome.run)
  return { field: { ...withRun(field, seat, outcome.run), stories }, events: outcome.events }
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
