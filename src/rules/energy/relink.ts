import { required } from '../../lib/required'
import { towerAt } from '../build/towers'
import type { CommandOf, Outcome } from '../commands'
import type { Link, Run } from '../run'
import { isPowered, wayBetween } from './forest'
import { linkKey, linkOf, linkWeight, possibleLinks, settled } from './links'
import { forestOf } from './supply'

const without = (links: readonly Link[], unwanted: readonly Link[]): Link[] =>
  links.filter((link) => !unwanted.some((other) => linkKey(other) === linkKey(link)))

/** The new link would close a loop, so the tower lets go of its own old link in that loop. */
export function relink(run: Run, { at, to }: CommandOf<'relink'>): Outcome {
  const { board } = run
  const [tower, target] = [towerAt(board, at), towerAt(board, to)]
  if (!tower || !target) return { refusal: { code: 'noTower' } }

  const nodes = forestOf(board)
  const [start, end] = [nodes.get(tower.id), nodes.get(target.id)]
  const possible = possibleLinks(nodes).some(([a, b]) => (a === start && b === end) || (a === end && b === start))
  if (!start || !end || !possible) return { refusal: { code: 'cannotLink' } }
  if (!isPowered(start)) return { refusal: { code: 'unpowered' } }
  if (start.linked.includes(end)) return { refusal: { code: 'alreadyLinked' } }

  const way = required(wayBetween(start, end), 'way through the network').map((node) => node.tower)
  const [first, ...rest] = way.slice(1).map((next, index) => {
    const previous = required(way[index])
    return { link: linkOf(previous, next), weight: linkWeight(previous, next) }
  })
  const dropped = required(first)
  // Heavier links in the loop are held too, or settling would trade one of them for the link just dropped.
  const held = [linkOf(tower, target), ...rest.filter(({ weight }) => weight > dropped.weight).map(({ link }) => link)]

  const links = without(board.links, [dropped.link])
  const dragged = [...held, ...without(board.dragged, [dropped.link, ...held])]
  return { run: { ...run, board: settled({ ...board, links, dragged }) }, events: [{ type: 'relinked', at, to }] }
}
