import { LINKS } from '../../content/energy'
import { isGem } from '../../content/towers'
import { DIRECTIONS, hexDistance, hexKey, stepFrom } from '../../lib/hex'
import { required } from '../../lib/required'
import type { Board, GameMap, Link, Tower } from '../run'
import { gemsThrough, join, unlinkedNodes, type Node } from './forest'

/** Without a map, the ground is flat. */
export type Wiring = Pick<Board, 'towers' | 'ore' | 'links' | 'dragged'> & Partial<Pick<Board, 'map'>>

export const linkOf = (a: Tower, b: Tower): Link => (a.id < b.id ? [a.id, b.id] : [b.id, a.id])

/** One number for a link, which also sorts links by the order in which their towers were placed. */
export const linkKey = ([low, high]: Link): number => (high * (high + 1)) / 2 + low

function linkWeight(a: Tower, b: Tower): number {
  const gems = Number(isGem(a.kind)) + Number(isGem(b.kind))
  return required(LINKS.weightByGems[gems]) + hexDistance(a.at, b.at)
}

/** Every pair that may be linked: neighbours, the ends of a stair, and miners that see each other along an axis. */
export function possibleLinks(nodes: ReadonlyMap<number, Node>, map: GameMap | undefined): [Node, Node][] {
  const byHex = new Map<number, Node>()
  for (const node of nodes.values()) byHex.set(hexKey(node.tower.at), node)

  const pairs: [Node, Node][] = []
  // Half of the directions, so that each pair is met from one end only.
  const axes = DIRECTIONS.slice(0, DIRECTIONS.length / 2)
  for (const node of nodes.values()) {
    const reach = node.tower.kind === 'MINER' ? LINKS.minerReach : 1
    for (const axis of axes) {
      for (let steps = 1; steps <= reach; steps++) {
        const other = byHex.get(hexKey(stepFrom(node.tower.at, axis, steps)))
        const isMiner = other?.tower.kind === 'MINER'
        if (other && (steps === 1 || isMiner)) pairs.push([node, other])
        if (isMiner) break
      }
    }
  }
  for (const { low, high } of map?.terrain?.stairs ?? []) {
    const [below, above] = [byHex.get(hexKey(low)), byHex.get(hexKey(high))]
    if (below && above) pairs.push([below, above])
  }
  return pairs
}

interface Candidate {
  a: Node
  b: Node
  key: number
  /** The lowest is built first: dragged links, then by weight, those that exist before the others. */
  rank: number
}

/** Sorted by rank, then by the order of placing. */
function candidatesOf(nodes: ReadonlyMap<number, Node>, { links, dragged, map }: Wiring): Candidate[] {
  const existing = new Set(links.map(linkKey))
  const draggedRanks = new Map(dragged.map((link, age) => [linkKey(link), age - dragged.length]))
  return possibleLinks(nodes, map)
    .map(([a, b]) => {
      const key = linkKey(linkOf(a.tower, b.tower))
      const rank = draggedRanks.get(key) ?? 2 * linkWeight(a.tower, b.tower) + (existing.has(key) ? 0 : 1)
      return { a, b, key, rank }
    })
    .sort((one, other) => one.rank - other.rank || one.key - other.key)
}

/** Of the best-ranked links that lead out of a powered tree, the first with the fewest gems on the way to a source. */
function bestOf(candidates: readonly Candidate[]): Candidate | undefined {
  let best: Candidate | undefined
  let fewest = Infinity
  for (const candidate of candidates) {
    if (best && candidate.rank > best.rank) break
    if (candidate.a.tree === candidate.b.tree) continue
    // Infinite between two dark towers, so such a link is never the best.
    const gems = Math.min(gemsThrough(candidate.a), gemsThrough(candidate.b))
    if (gems < fewest) {
      best = candidate
      fewest = gems
    }
  }
  return best
}

/**
 * The board with its links made a minimum spanning forest of the powered towers. Due after every change.
 * The forest grows outwards from the sources, so that every tie is judged with the way to a source known.
 */
export function settled<T extends Wiring>(board: T): T {
  const nodes = unlinkedNodes(board)
  const candidates = candidatesOf(nodes, board)
  const built: Candidate[] = []
  for (let next = bestOf(candidates); next; next = bestOf(candidates)) {
    join(next.a, next.b)
    built.push(next)
  }
  return {
    ...board,
    links: built.sort((one, other) => one.key - other.key).map(({ a, b }) => linkOf(a.tower, b.tower)),
    dragged: board.dragged.filter((link) => link.every((id) => nodes.has(id))),
  }
}
