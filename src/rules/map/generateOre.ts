import { ORE, VEIN_LAYOUT, type Vein } from '../../content/energy'
import { LEVELS } from '../../content/worlds'
import { centreOf, HEX_SIZE, hexDistance, hexKey, neighboursOf, ORIGIN, pointDistance, type Hex } from '../../lib/hex'
import { sum } from '../../lib/maths'
import { between, pick, shuffled, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import type { GameMap, OreHex } from '../run'
import { landmarksOf } from './landmarks'
import { clearOf } from './layout'

interface Deposit {
  at: Hex
  amount: number
}

function chooseHearts(sites: readonly Hex[], random: Random): Record<Vein, Hex> {
  const ring = (from: number, to: number): Hex[] =>
    sites.filter((site) => hexDistance(site, ORIGIN) >= from && hexDistance(site, ORIGIN) <= to)

  const centre = pick(random, ring(0, VEIN_LAYOUT.centre.within))
  const middle = pick(
    random,
    ring(VEIN_LAYOUT.middle.from, VEIN_LAYOUT.middle.to).filter(
      (site) => hexDistance(site, centre) >= VEIN_LAYOUT.middle.fromCentreVein,
    ),
  )
  const remoteness = (site: Hex): number => hexDistance(site, centre) + hexDistance(site, middle)
  const [far] = shuffled(random, ring(VEIN_LAYOUT.far.from, Infinity)).sort((a, b) => remoteness(b) - remoteness(a))
  return { centre, middle, far: required(far, 'site for the far vein') }
}

/** Four hexes together, each within 40% of an even share of what is left. */
function compactVein(heart: Hex, total: number, random: Random): Deposit[] {
  const { hexes: count, spread } = VEIN_LAYOUT.centre
  const hexes = [heart, ...shuffled(random, neighboursOf(heart)).slice(0, count - 1)]
  let left = total
  return hexes.map((at, index) => {
    const toFill = hexes.length - index
    const amount = toFill === 1 ? left : (left / toFill) * between(random, 1 - spread, 1 + spread)
    left -= amount
    return { at, amount }
  })
}

/** Circles of ore dropped over an area, each shared by the hexes that it touches. */
function scatteredVein(area: readonly Hex[], total: number, random: Random): Deposit[] {
  const { minShare, maxShare, hexSizesPerOre, last } = VEIN_LAYOUT.circle
  const deposits: Deposit[] = []
  for (let left = total; left > 0;) {
    // Ever smaller circles would leave hexes too thin to mine, so the last takes all that remains.
    const amount = left <= last ? left : left * between(random, minShare, maxShare)
    const middle = centreOf(pick(random, area))
    const reach = HEX_SIZE + amount * (HEX_SIZE * hexSizesPerOre)
    const touched = area.filter((at) => pointDistance(centreOf(at), middle) <= reach)
    deposits.push(...touched.map((at) => ({ at, amount: amount / touched.length })))
    left -= amount
  }
  return deposits
}

function toOre(vein: Vein, deposits: readonly Deposit[]): OreHex[] {
  const byHex = new Map<number, OreHex>()
  for (const { at, amount } of deposits) {
    const capacity = amount + (byHex.get(hexKey(at))?.capacity ?? 0)
    byHex.set(hexKey(at), { at, vein, capacity, reserve: capacity, used: 0 })
  }
  return [...byHex.values()]
}

/** The tiles of the ground level with nothing over or under them, and no stair. */
function openGround({ tiles, terrain }: GameMap): Hex[] {
  const stairs = terrain?.stairs.flatMap(({ low, high }) => [low, high]) ?? []
  return clearOf(tiles, [...tiles.filter(({ z }) => z !== LEVELS.ground), ...stairs])
}

export function generateOre(map: GameMap, random: Random): OreHex[] {
  const landmarks = landmarksOf(map)
  const sites = openGround(map).filter((tile) =>
    landmarks.every((mark) => hexDistance(mark, tile) > VEIN_LAYOUT.landmarkClearance),
  )
  const hearts = chooseHearts(sites, random)
  const around = (heart: Hex): Hex[] => sites.filter((site) => hexDistance(site, heart) <= VEIN_LAYOUT.radius)

  const total = between(random, ORE.total.min, ORE.total.max)
  const centre = total * between(random, ORE.centreShare.min, ORE.centreShare.max)
  const middle = total * between(random, ORE.middleShare.min, ORE.middleShare.max)
  return [
    ...toOre('centre', compactVein(hearts.centre, centre, random)),
    ...toOre('middle', scatteredVein(around(hearts.middle), middle, random)),
    ...toOre('far', scatteredVein(around(hearts.far), total - sum([centre, middle]), random)),
  ]
}
