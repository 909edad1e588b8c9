import { VEIN_GROWTH } from '../../content/economy'
import { ORE, VEINS, type Vein } from '../../content/energy'
import { hexKey, sameHex, type Hex } from '../../lib/hex'
import { clamp, lerp, sum } from '../../lib/maths'
import type { Board, OreHex } from '../run'

export const isSpent = ({ reserve }: OreHex): boolean => reserve < ORE.spentBelow

export const oreAt = <T extends OreHex>(ore: readonly T[], at: Hex): T | undefined =>
  ore.find((hex) => sameHex(hex.at, at))

/** What a hit is multiplied by when a hex with this reserve pays for it. */
export function boostOf(reserve: number): number {
  const { thin, rich } = ORE.boost
  return lerp(thin.factor, rich.factor, clamp((reserve - thin.reserve) / (rich.reserve - thin.reserve), 0, 1))
}

export const regrown = (hex: OreHex): OreHex => ({
  ...hex,
  reserve: Math.min(hex.capacity, hex.reserve + hex.capacity * ORE.regrowth),
})

/** `scale` is how many times the usual ore the map began with. */
export const grown = (hex: OreHex, scale = 1): OreHex => ({
  ...hex,
  capacity: Math.min(hex.capacity * VEIN_GROWTH.factor, VEIN_GROWTH.largest * scale),
})

/** The hexes that have a miner on them, spent or not. */
export function minedOre({ ore, towers }: Pick<Board, 'ore' | 'towers'>): OreHex[] {
  const mined = new Set(towers.filter(({ kind }) => kind === 'MINER').map(({ at }) => hexKey(at)))
  return ore.filter(({ at }) => mined.has(hexKey(at)))
}

export const refilled = (hex: OreHex): OreHex => ({ ...hex, reserve: hex.capacity })

export interface VeinLevel {
  vein: Vein
  reserve: number
  capacity: number
}

export const veinLevels = (ore: readonly OreHex[]): VeinLevel[] =>
  VEINS.map((vein) => {
    const hexes = ore.filter((hex) => hex.vein === vein)
    return {
      vein,
      reserve: sum(hexes.map((hex) => (isSpent(hex) ? 0 : hex.reserve))),
      capacity: sum(hexes.map((hex) => hex.capacity)),
    }
  })
