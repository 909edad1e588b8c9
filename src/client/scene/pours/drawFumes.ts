import { FULL_TURN } from '../../../lib/maths'
import { POUR_COLOURS } from '../../ui/colours'
import type { Painter } from '../draw/Painter'
import { chance } from '../noise'
import { placeBetween, stepTowards } from '../space'
import type { Liquids, Patch } from './Liquids'

const FLAMES = 4
const EMBERS = 3
const PUFFS = 7
const ARCS = { count: 2, bends: 4, perSecond: 6 }

const seedOf = ({ at }: Patch): number => Math.round(at.x * 31 + at.z * 173)

function drawFlames(layer: Liquids, patch: Patch, time: number): void {
  const seed = seedOf(patch)
  for (let flame = 0; flame < FLAMES; flame++) {
    const at =
      flame === 0 ? patch.at : stepTowards(patch.at, seed + (flame * FULL_TURN) / (FLAMES - 1), patch.size * 0.62)
    const size = (flame === 0 ? 1.15 : 0.7) + Math.sin(time * 5 + seed + flame * 2) * 0.12
    layer.draw({ look: 'flame', at, size, opacity: patch.opacity })
  }
}

function drawEmbers(paint: Painter, patch: Patch, time: number): void {
  const seed = seedOf(patch)
  for (let ember = 0; ember < EMBERS; ember++) {
    const age = (time * 0.5 + ember / EMBERS + chance(seed)) % 1
    const at = stepTowards(patch.at, seed + ember * 2.1 + age, 0.4, 0.2 + age * 1.4)
    paint.air.draw('disc', { at, size: 0.14, colour: POUR_COLOURS.fire, opacity: (1 - age) * patch.opacity })
  }
}

function drawSteam(paint: Painter, patch: Patch, time: number): void {
  const seed = seedOf(patch)
  for (let puff = 0; puff < PUFFS; puff++) {
    const age = (time * 0.3 + puff / PUFFS) % 1
    const at = stepTowards(patch.at, seed + puff * 2.4 + age * 1.5, 0.3 + age * 0.35, 0.3 + age * 1.9)
    const opacity = Math.sin(age * Math.PI) * 0.85 * patch.opacity
    paint.air.draw('puff', { at, size: 0.6 + age * 0.9, colour: POUR_COLOURS.steam, opacity })
  }
}

/** Jagged bows from shore to shore, struck anew several times a second. */
function drawArcs(paint: Painter, patch: Patch, time: number): void {
  const beam = { width: 0.17, colour: POUR_COLOURS.electricity, heat: 0.5, opacity: patch.opacity }
  for (let arc = 0; arc < ARCS.count; arc++) {
    const seed = seedOf(patch) + Math.floor(time * ARCS.perSecond + arc / ARCS.count) * 7 + arc * 1009
    // Each keeps to its own side, or they would tangle.
    const yaw = (arc * FULL_TURN) / ARCS.count + chance(seed) * 0.9
    const [start, end] = [stepTowards(patch.at, yaw, 0.62), stepTowards(patch.at, yaw + 2.1, 0.62)]
    let from = start
    for (let bend = 1; bend <= ARCS.bends; bend++) {
      const bow = Math.sin((bend / ARCS.bends) * Math.PI)
      const jag = (bend % 2 ? 1 : -1) * (0.1 + chance(seed, bend) * 0.14) * bow
      const to = stepTowards(placeBetween(start, end, bend / ARCS.bends), yaw + 1.05, jag, bow * 0.45 + jag * 0.8)
      paint.beams.draw(from, to, beam)
      from = to
    }
  }
}

/** What rises from a patch. Flames go into `layer`. */
export function drawFumes(paint: Painter, layer: Liquids, patch: Patch, time: number): void {
  const burns = patch.look === 'oil' && patch.lit
  if (burns) drawFlames(layer, patch, time)
  if (burns || patch.look === 'lava') drawEmbers(paint, patch, time)
  if (patch.look === 'water' && patch.lit) drawArcs(paint, patch, time)
  if (patch.look === 'stone') drawSteam(paint, patch, time)
}
