import { isGem } from '../../content/towers'
import { hexKey } from '../../lib/hex'
import type { Board, Tower } from '../run'
import { isSpent } from './ore'

/** A tower in a forest of links, with its way to the nearest source. */
export interface Node {
  readonly tower: Tower
  readonly linked: Node[]
  /** Shared by all the nodes of one tree. */
  tree: Node[]
  /** Links to the nearest source; Infinity when there is none. */
  hops: number
  /** Gems on that way, not counting this one. */
  gemsBetween: number
  /** The next node on that way. */
  feeder?: Node
}

/** Every tower that conducts, by id, and not yet linked. Miners on unspent ore are the sources. */
export function unlinkedNodes({ towers, ore }: Pick<Board, 'towers' | 'ore'>): Map<number, Node> {
  const unspent = new Set(ore.filter((hex) => !isSpent(hex)).map((hex) => hexKey(hex.at)))
  const nodes = new Map<number, Node>()
  for (const tower of towers) {
    if (tower.kind === 'WALL') continue
    const distance = tower.kind === 'MINER' && unspent.has(hexKey(tower.at)) ? 0 : Infinity
    const node: Node = { tower, linked: [], tree: [], hops: distance, gemsBetween: distance, feeder: undefined }
    node.tree.push(node)
    nodes.set(tower.id, node)
  }
  return nodes
}

export const isPowered = (node: Node): boolean => node.hops < Infinity

/** The gems between a source and whatever is fed from this node. */
export const gemsThrough = (node: Node): number => node.gemsBetween + (isGem(node.tower.kind) ? 1 : 0)

type OnFed = (node: Node) => void

function feed(node: Node, feeder: Node, onFed?: OnFed): void {
  const hops = feeder.hops + 1
  const gemsBetween = gemsThrough(feeder)
  if (hops > node.hops || (hops === node.hops && gemsBetween >= node.gemsBetween)) return
  node.hops = hops
  node.gemsBetween = gemsBetween
  node.feeder = feeder
  onFed?.(node)
  for (const next of node.linked) feed(next, node, onFed)
}

/** Links two nodes of different trees. `onFed` hears of each node that gains a better way to a source. */
export function join(a: Node, b: Node, onFed?: OnFed): void {
  a.linked.push(b)
  b.linked.push(a)
  const [larger, smaller] = a.tree.length < b.tree.length ? [b.tree, a.tree] : [a.tree, b.tree]
  for (const node of smaller) {
    node.tree = larger
    larger.push(node)
  }
  feed(a, b, onFed)
  feed(b, a, onFed)
}

/** The nodes along the links from one node to another, both included. */
export function wayBetween(from: Node, to: Node, cameFrom?: Node): Node[] | undefined {
  if (from === to) return [to]
  for (const next of from.linked) {
    const rest = next === cameFrom ? undefined : wayBetween(next, to, from)
    if (rest) return [from, ...rest]
  }
  return undefined
}
