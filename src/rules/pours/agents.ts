import type { ElementName } from '../../content/elements'
import { TOWER_AGENTS } from '../../content/pours'
import { TOWERS } from '../../content/towers'
import { hexesBetween, hexesWithin, hexKey, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'
import { suppliesOf, type Network } from '../energy/supply'
import { rangeAt } from '../map/terrain'

/** The elements that touch each hex from outside the pours, by its key. */
export type Agents = ReadonlyMap<number, ReadonlySet<ElementName>>

/** Electricity is on and beside every powered link, ends included, and a powered Volcano's lava is all over its range. */
export function agentsOf(network: Network, burning: readonly Hex[] = []): Agents {
  const supplies = suppliesOf(network)
  const agents = new Map<number, Set<ElementName>>()
  const add = (agent: ElementName, centre: Hex, radius: number): void => {
    for (const key of hexesWithin(centre, radius).map(hexKey))
      agents.set(key, (agents.get(key) ?? new Set<ElementName>()).add(agent))
  }

  const places = new Map(network.towers.map(({ id, at }) => [id, at]))
  for (const [a, b] of network.links.filter(([id]) => supplies.has(id))) {
    const [from, to] = [required(places.get(a)), required(places.get(b))]
    for (const at of [from, to, ...(hexesBetween(from, to) ?? [])]) add('electricity', at, 1)
  }
  for (const { id, kind, at } of network.towers) {
    const agent = TOWER_AGENTS[kind]
    if (agent && supplies.has(id)) add(agent, at, rangeAt(TOWERS[kind].range, at))
  }
  for (const at of burning) add('fire', at, 0)
  return agents
}
