import { required } from '../../lib/required'
import { towerAt } from '../build/towers'
import type { CommandOf, Outcome } from '../commands'
import type { Board, Link, Run } from '../run'
import { isPowered, wayBetween } from './forest'
import { linkKey, linkOf, possibleLinks, settled } from './links'
import { forestOf } from './supply'

const without = (links: readonly Link[], unwanted: readonly Link[]): Link[] =>
  links.filter((link) => !unwanted.some((other) => linkKey(other) === linkKey(link)))

/** Marks links as dragged, and with them any other that settling would then trade for a lighter one. */
function holdingLinks(board: Board, held: readonly Link[]): Board {
  const dragged = [...held, ...without(board.dragged, held)]
  const result = settled({ ...board, dragged })
  const lost = without(board.links, result.links)
  return lost.length === 0 ? result : holdingLinks(board, [...held, ...lost])
}

/** The new link would close a loop, so the tower lets go of its own old link in that loop. */
export function relink(run: Run, { at, to }: CommandOf<'relink'>): Outcome {
  const { board } = run
  const [tower, target] = [towerAt(board, at), towerAt(board, to)]
  if (!tower || !target) return { refusal: { code: 'noTower' } }

  const nodes = forestOf(board)
  const [start, end] = [nodes.get(tower.id), nodes.get(target.id)]
  const possible = possibleLinks(nodes, board.map).some(
    ([a, b]) => (a === start && b === end) || (a === end && b === start),
  )
  if (!start || !end || !possible) return { refusal: { code: 'cannotLink' } }
  if (!isPowered(start)) return { refusal: { code: 'unpowered' } }
  if (start.linked.includes(end)) return { refusal: { code: 'alreadyLinked' } }

  const added = linkOf(tower, target)
  const dropped = linkOf(tower, required(wayBetween(start, end)?.[1], 'way through the network').tower)
  const links = [...without(board.links, [dropped]), added]
  const relinked = holdingLinks({ ...board, links, dragged: without(board.dragged, [dropped]) }, [added])
  return { run: { ...run, board: relinked }, events: [{ type: 'relinked', at, to }] }
}
