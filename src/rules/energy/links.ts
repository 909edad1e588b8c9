import { LINKS } from '../../content/energy'
import { isGem } from '../../content/towers'
import { DIRECTIONS, hexDistance, hexKey, stepFrom } from '../../lib/hex'
import { required } from '../../lib/required'
import { SortedQueue } from '../../lib/SortedQueue'
import type { Board, GameMap, Link, Tower } from '../run'
import { gemsThrough, isPowered, join, unlinkedNodes, type Node } from './forest'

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

/** A candidate, with the gems on its way to a source at the time. */
interface Bid {
  link: Candidate
  gems: number
}

/** Those that each node is an end of. */
function candidatesOf(nodes: ReadonlyMap<number, Node>, { links, dragged, map }: Wiring): Map<Node, Candidate[]> {
  const existing = new Set(links.map(linkKey))
  const draggedRanks = new Map(dragged.map((link, age) => [linkKey(link), age - dragged.length]))
  const candidates = new Map<Node, Candidate[]>()
  for (const node of nodes.values()) candidates.set(node, [])
  for (const [a, b] of possibleLinks(nodes, map)) {
    const key = linkKey(linkOf(a.tower, b.tower))
    const rank = draggedRanks.get(key) ?? 2 * linkWeight(a.tower, b.tower) + (existing.has(key) ? 0 : 1)
    const candidate = { a, b, key, rank }
    candidates.get(a)?.push(candidate)
    candidates.get(b)?.push(candidate)
  }
  return candidates
}

const gemsBehind = ({ a, b }: Candidate): number => Math.min(gemsThrough(a), gemsThrough(b))

/** The best rank first, then the fewest gems, then the order of placing. */
const byMerit = (one: Bid, other: Bid): number =>
  one.link.rank - other.link.rank || one.gems - other.gems || one.link.key - other.link.key

/** Builds the best link that leads out of a powered tree, until there is none. */
function grow(candidates: ReadonlyMap<Node, Candidate[]>): Candidate[] {
  const bids = new SortedQueue(byMerit)
  const bidFrom = (node: Node): void => {
    for (const link of required(candidates.get(node)))
      if (link.a.tree !== link.b.tree) bids.add({ link, gems: gemsBehind(link) })
  }
  for (const node of candidates.keys()) if (isPowered(node)) bidFrom(node)

  const built: Candidate[] = []
  for (let bid = bids.take(); bid; bid = bids.take()) {
    const { link, gems } = bid
    // If its gems have changed since, a newer bid stands for it.
    if (link.a.tree === link.b.tree || gems !== gemsBehind(link)) continue
    join(link.a, link.b, bidFrom)
    built.push(link)
  }
  return built
}

/**
 * The board with its links made a minimum spanning forest of the powered towers. Due after every change.
 * The forest grows outwards from the sources, so that every tie is judged with the way to a source known.
 */
export function settled<T extends Wiring>(board: T): T {
  const nodes = unlinkedNodes(board)
  const built = grow(candidatesOf(nodes, board))
  return {
    ...board,
    links: built.sort((one, other) => one.key - other.key).map(({ a, b }) => linkOf(a.tower, b.tower)),
    dragged: board.dragged.filter((link) => link.every((id) => nodes.has(id))),
  }
}
