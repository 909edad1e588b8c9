import type { Attack } from '../../content/attacks'
import { LINKS, ORE } from '../../content/energy'
import type { TowerSpec } from '../../content/towers'
import { hexDistance, hexKey, type Hex } from '../../lib/hex'
import { power, sum } from '../../lib/maths'
import { aurasAmong, aurasOver, hasteFrom } from '../../rules/energy/auras'
import { flightRouteOf, routeOf } from '../../rules/map/route'
import { coverOf, isSheltered, type Cover } from '../../rules/map/terrain'
import { modeOf } from '../../rules/mode'
import type { Run } from '../../rules/run'
import { towerSpec } from '../../rules/towerSpec'
import { wavePlan, type WavePlan } from '../../rules/wavePlan'
import type { Skills } from './move'
import { outputOf } from './output'
import { wire, type Piece } from './wiring'

/** One whole cycle of roles, so that a boss is always in view. */
const WAVES_AHEAD = 5
/** The share of a hex's capacity that one hard wave can count on. */
const ORE_FOR_A_WAVE = 0.45
/** About as many steps of the route as an effect must cover to help every tower. */
const STEPS_THAT_MATTER = 70

export interface Appraisal {
  /** The damage that the defence can deal over the health that is coming, with the worst waves counting most. */
  strength: number
  /** The ore at hand over what the towers could burn. Below 1, ore is the limit. */
  oreCover: number
}

type Reach = Pick<TowerSpec, 'range'> & Pick<Attack, 'minRange' | 'underground'>

interface Gun {
  at: Hex
  spec: TowerSpec
  factor: number
  haste: number
}

/** Near the smaller of the two, yet rising with both. */
const softMin = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : 1 / Math.sqrt(1 / (a * a) + 1 / (b * b)))

/** Judges imagined sets of towers against a run's present route and its next few waves. */
export class Appraiser {
  private readonly waves: WavePlan[]
  private readonly routes: Record<'ground' | 'air', readonly Hex[]>
  private readonly oreByHex: Map<number, number>
  private readonly cover: Cover
  private readonly mostAuras: number | undefined
  private readonly steps = new Map<number, number>()
  private readonly specs = new WeakMap<Piece, TowerSpec>()

  constructor(
    run: Run,
    private readonly skills: Skills,
  ) {
    const { board, phase } = run
    const ahead = Math.min(WAVES_AHEAD, modeOf(run).lastWave - phase.wave + 1)
    this.waves = Array.from({ length: ahead }, (_, index) => wavePlan(run, phase.wave + index))
    this.cover = coverOf(board.map)
    this.mostAuras = board.mostAuras
    this.routes = { ground: routeOf(board).hexes, air: flightRouteOf(board.map).hexes }
    this.oreByHex = new Map(board.ore.map((hex) => [hexKey(hex.at), hex.capacity * ORE_FOR_A_WAVE]))
  }

  /** Steps of the route that a tower on a hex can shoot at. */
  stepsInRange(at: Hex, { range, minRange = 0, underground }: Reach, way: 'ground' | 'air' = 'ground'): number {
    const key = (((hexKey(at) * 16 + range) * 16 + minRange) * 2 + Number(way === 'air')) * 2 + (underground ? 1 : 0)
    let count = this.steps.get(key)
    if (count === undefined) {
      count = 0
      for (const step of this.routes[way]) {
        const distance = hexDistance(at, step)
        if (distance <= range && distance >= minRange && !isSheltered(this.cover, at, step, underground)) count++
      }
      this.steps.set(key, count)
    }
    return count
  }

  strength = (pieces: readonly Piece[]): number => this.appraise(pieces).strength

  /** The strength against the very next wave alone. */
  margin = (pieces: readonly Piece[]): number => this.appraise(pieces, this.waves.slice(0, 1)).strength

  appraise(pieces: readonly Piece[], waves = this.waves): Appraisal {
    const wired = wire(pieces, this.oreByHex)
    const auras = aurasAmong(wired.map(({ piece }) => piece))
    const guns = wired
      .filter(({ piece }) => this.specOf(piece).attack)
      .map(({ piece, gemsBetween }) => ({
        at: piece.at,
        spec: this.specOf(piece),
        factor: ORE.boost.thin.factor * power(LINKS.chainFactor, gemsBetween),
        haste: hasteFrom(aurasOver(piece.at, auras, this.mostAuras)),
      }))
    const ore = sum(
      [...new Set(wired.filter(({ piece }) => piece.kind !== 'MINER').map(({ grid }) => grid))].map((grid) => grid.ore),
    )

    let shortfall = 0
    let oreCover = Infinity
    for (const wave of waves) {
      const { damage, burnt } = this.against(guns, wave)
      const cover = burnt > 0 ? ore / burnt : Infinity
      const dealt = this.skills.orePlanning && cover < Infinity ? softMin(damage, damage * cover) : damage
      // The 1 keeps a board that cannot hurt one wave comparable with others that cannot.
      shortfall += (wave.count * wave.spec.health) / (dealt + 1 + 0.1 * wave.spec.health)
      oreCover = Math.min(oreCover, cover)
    }
    return { strength: waves.length / shortfall, oreCover }
  }

  private specOf(piece: Piece): TowerSpec {
    let spec = this.specs.get(piece)
    if (!spec) this.specs.set(piece, (spec = towerSpec(piece)))
    return spec
  }

  private against(guns: readonly Gun[], wave: WavePlan): { damage: number; burnt: number } {
    const way = wave.spec.traits.includes('flying') ? 'air' : 'ground'
    const untouched = { slow: 1, trap: 1, expose: 1 }
    let damage = 0
    let burnt = 0
    for (const { at, spec, factor, haste } of guns) {
      const { attack, range } = spec
      if (!attack) continue
      const steps = this.stepsInRange(at, { range, minRange: attack.minRange, underground: attack.underground }, way)
      const output = outputOf(attack, { steps, factor, haste }, wave)
      damage += output.damage
      burnt += output.ore
      const effect = attack.effect?.type
      if (effect === 'slow' || effect === 'trap' || effect === 'expose') {
        untouched[effect] *= 1 - output.grip * Math.min(0.9, steps / STEPS_THAT_MATTER)
      }
    }
    const longer = (2 - untouched.slow) * (1.4 - 0.4 * untouched.trap)
    return { damage: damage * longer * (1.35 - 0.35 * untouched.expose), burnt: burnt * longer }
  }
}
