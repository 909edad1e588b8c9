import { TOWERS } from '../../content/towers'
import { hexDistance, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'
import type { Tower } from '../run'
import { towerSpec } from '../towerSpec'

/** A tower, real or imagined. */
type Standing = Pick<Tower, 'at' | 'kind' | 'quality'>

/** What one aura multiplies a rate of fire by, and where. */
export interface Aura<Source> {
  source: Source
  range: number
  rateFactor: number
}

/** The auras of some powered towers, the strongest first. */
export const aurasAmong = <Source extends Standing>(towers: readonly Source[]): Aura<Source>[] =>
  towers
    .filter(({ kind }) => TOWERS[kind].aura)
    .sort((a, b) => b.quality - a.quality)
    .map((source) => {
      const { range, aura } = towerSpec(source)
      return { source, range, rateFactor: required(aura).rateFactor }
    })

/** Those that count for a tower on a hex: the first that reach it on their own level. */
export const aurasOver = <Source extends Standing>(
  at: Hex,
  auras: readonly Aura<Source>[],
  most?: number,
): Aura<Source>[] =>
  auras.filter(({ source, range }) => source.at.z === at.z && hexDistance(source.at, at) <= range).slice(0, most)

export const hasteFrom = (auras: readonly Aura<unknown>[]): number =>
  auras.reduce((haste, { rateFactor }) => haste * rateFactor, 1)
