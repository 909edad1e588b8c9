import type { ElementName } from '../../content/elements'
import { POUR_HARMS, POUR_SLOWS, type PourHarm } from '../../content/pours'
import { reactionOf, type Product } from '../../content/reactions'
import { distinctHexes, hexDistance, hexKey, sameHex, type Hex } from '../../lib/hex'
import type { Network } from '../energy/supply'
import type { Board, Pour } from '../run'
import { agentsOf, type Agents } from './agents'

/** A hex with pours on it, as a wave finds it. */
export interface Puddle {
  at: Hex
  /** What the pours have turned into, with Fire if they are alight and Electricity if they carry current. */
  elements: ElementName[]
  /** What an enemy's speed is multiplied by there. */
  slow: number
  harms: PourHarm[]
}

/** What a puddle gains by a reaction that leaves its liquid there. It passes that on to those that it touches. */
const GAINS: Partial<Record<Extract<Product, string>, ElementName>> = { alight: 'fire', charged: 'electricity' }

/** Pours on one hex mix, so they can turn into other elements. */
function mixed(poured: readonly ElementName[]): ElementName[] {
  const turned = (element: ElementName): ElementName | undefined =>
    poured
      .flatMap((other) => [reactionOf(element, other)?.subjectBecomes, reactionOf(other, element)?.agentBecomes])
      .find((product) => typeof product === 'object')?.element
  return poured.map((element) => turned(element) ?? element)
}

function gainsOf(elements: readonly ElementName[], agents: readonly ElementName[]): ElementName[] {
  const products = elements.flatMap((element) => agents.map((agent) => reactionOf(element, agent)?.subjectBecomes))
  const gains = products.flatMap((product) => (typeof product === 'string' && GAINS[product]) || [])
  return [...new Set(gains)].filter((gain) => !elements.includes(gain))
}

const isHarm = (element: ElementName): element is PourHarm => element in POUR_HARMS

/** What the reaction table makes of some pours. Fire and current spread from puddle to touching puddle. */
export function reacted(pours: readonly Pour[], agents: Agents): Puddle[] {
  const puddles = distinctHexes(pours.map(({ at }) => at)).map((at) => ({
    at,
    elements: mixed(pours.filter((pour) => sameHex(pour.at, at)).map(({ element }) => element)),
  }))
  for (let spreading = true; spreading;) {
    spreading = false
    for (const { at, elements } of puddles) {
      const touching = puddles.filter((other) => other.at.z === at.z && hexDistance(other.at, at) <= 1)
      const gains = gainsOf(elements, [
        ...touching.flatMap((other) => other.elements),
        ...(agents.get(hexKey(at)) ?? []),
      ])
      elements.push(...gains)
      spreading ||= gains.length > 0
    }
  }
  return puddles.map(({ at, elements }) => ({
    at,
    elements,
    slow: elements.reduce((factor, element) => factor * (POUR_SLOWS[element] ?? 1), 1),
    harms: elements.filter(isHarm),
  }))
}

/** `burning` are hexes that were alight before. */
export const puddlesOf = (board: Network & Pick<Board, 'pours'>, burning: readonly Hex[] = []): Puddle[] =>
  board.pours ? reacted(board.pours, agentsOf(board, burning)) : []
