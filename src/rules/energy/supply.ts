import { LINKS } from '../../content/energy'
import { TOWERS } from '../../content/towers'
import { hexesBetween, type Hex } from '../../lib/hex'
import { power } from '../../lib/maths'
import { required } from '../../lib/required'
import type { Board, OreHex, Tower } from '../run'
import { aurasAmong, aurasOver, hasteFrom } from './auras'
import { isPowered, join, unlinkedNodes, type Node } from './forest'
import { oreAt } from './ore'

export type Network = Pick<Board, 'towers' | 'ore' | 'links' | 'mostAuras'>

/** What the network gives one powered tower. */
export interface Supply {
  /** The unspent hexes under the network's miners: the very objects of the board's `ore`. */
  sources: readonly OreHex[]
  /** Links between this tower and its nearest source. */
  hops: number
  /** The id of the next tower on the way there; a source has none. */
  feeder?: number
  gemsBetween: number
  /** What the tower's hits are multiplied by for those gems. */
  chain: number
  /** Ids of the powered auras that cover it and count. */
  auras: number[]
  /** What its rate of fire is multiplied by for those auras. */
  haste: number
}

export function forestOf(network: Network): Map<number, Node> {
  const nodes = unlinkedNodes(network)
  for (const [a, b] of network.links)
    join(required(nodes.get(a), 'linked tower'), required(nodes.get(b), 'linked tower'))
  return nodes
}

/** The supply of each powered tower, by id. A tower that is not in it is dark. `counts` can leave auras out. */
export function suppliesOf(network: Network, counts?: (aura: Tower) => boolean): Map<number, Supply> {
  const powered = [...forestOf(network).values()].filter(isPowered)
  const sources = new Map<Node['tree'], OreHex[]>()
  for (const { tower, tree } of powered.filter((node) => node.hops === 0))
    sources.set(tree, [...(sources.get(tree) ?? []), required(oreAt(network.ore, tower.at))])
  const shining = aurasAmong(powered.map(({ tower }) => tower)).filter(({ source }) => counts?.(source) !== false)

  return new Map(
    powered.map(({ tower, tree, hops, feeder, gemsBetween }) => {
      const auras = TOWERS[tower.kind].attack ? aurasOver(tower.at, shining, network.mostAuras) : []
      const supply: Supply = {
        sources: required(sources.get(tree)),
        hops,
        feeder: feeder?.tower.id,
        gemsBetween,
        chain: power(LINKS.chainFactor, gemsBetween),
        auras: auras.map(({ source }) => source.id),
        haste: hasteFrom(auras),
      }
      return [tower.id, supply]
    }),
  )
}

/** The hexes that links between miners pass over. */
export function hexesUnderLinks({ towers, links }: Pick<Board, 'towers' | 'links'>): Hex[] {
  const places = new Map(towers.map((tower) => [tower.id, tower.at]))
  return links.flatMap(([a, b]) => hexesBetween(required(places.get(a)), required(places.get(b))) ?? [])
}
