import { hexKey } from '../../lib/hex'
import { pick } from '../../lib/random'
import { settled } from '../energy/links'
import { boostOf, isSpent, minedOre } from '../energy/ore'
import { hexesUnderLinks, suppliesOf } from '../energy/supply'
import { puddlesOf } from '../pours/puddles'
import type { OreHex } from '../run'
import type { Battle, Fighter } from './battle'

/** Reserves are kept to this many parts, so that nine shots of 0.1 leave exactly 0.1 of 1. */
const ORE_PRECISION = 1e12

/** Settles the network, and with it who is powered, who is hastened which hexes hurt and what the pours do. */
export function rewire(battle: Battle): void {
  const network = settled(battle.network)
  const supplies = suppliesOf(network)
  battle.network = network
  battle.sources = minedOre(network).filter((hex) => !isSpent(hex))
  const auras = battle.fighters.filter((fighter) => fighter.spec.aura)
  for (const aura of auras) aura.covered = []
  for (const fighter of battle.fighters) {
    fighter.supply = supplies.get(fighter.tower.id)
    fighter.auras = auras.filter(({ tower }) => fighter.supply?.auras.includes(tower.id))
    for (const aura of fighter.auras) aura.covered.push(fighter)
  }
  battle.hazards = {
    ore: new Set(network.ore.filter((hex) => !isSpent(hex)).map((hex) => hexKey(hex.at))),
    link: new Set(hexesUnderLinks(network).map(hexKey)),
  }
  // Current goes with its link, but a fire outlives the Volcano that lit it.
  const burning = [...battle.puddles.values()].filter(({ elements }) => elements.includes('fire')).map(({ at }) => at)
  battle.puddles = new Map(puddlesOf(network, burning).map((puddle) => [hexKey(puddle.at), puddle]))
}

/** Takes ore from an unspent hex, and settles the network at once if that spends it. */
export function drain(battle: Battle, ore: OreHex, amount: number): void {
  ore.reserve = Math.round((ore.reserve - amount) * ORE_PRECISION) / ORE_PRECISION
  if (!isSpent(ore)) return
  battle.events.push({ type: 'oreSpent', ore })
  rewire(battle)
}

/** Takes a cost from one of the tower's sources. Gives the factor for the damage bought, or nothing if none can pay. */
export function pay(battle: Battle, { supply }: Fighter, cost: number): number | undefined {
  const able = supply?.sources.filter((hex) => hex.reserve >= cost)
  if (!supply || !able?.length) return undefined

  const ore = pick(battle.random, able)
  const factor = boostOf(ore.reserve) * supply.chain
  drain(battle, ore, cost)
  return factor
}
