import type { DrawSource } from '../lib/random'
import { apply } from './apply'
import type { Command, Refusal, Refused } from './commands'
import { routeOf, type Route } from './map/route'
import type { Board, Run } from './run'

/** What a command would lead to, for the interface to draw before the player commits. */
export interface Preview {
  /** A stone still to be drawn stands in it as some gem: its kind means nothing. */
  board: Board
  route: Route
  /** In hexes. */
  routeChange: number
}

/** Gives nothing away: all gems block and link alike, so any will do. */
const blindDraws: DrawSource = () => () => 0

export function preview(run: Run, command: Command): Preview | Refused {
  const outcome = apply(run, command, blindDraws)
  if ('refusal' in outcome) return outcome
  const { board } = outcome.run
  const route = routeOf(board)
  return { board, route, routeChange: route.hexes.length - routeOf(run.board).hexes.length }
}

/** Why a command would be refused, so that no control or bot has to know the rules. */
export function refusalOf(run: Run, command: Command): Refusal | undefined {
  const outlook = preview(run, command)
  return 'refusal' in outlook ? outlook.refusal : undefined
}
