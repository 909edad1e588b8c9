import { clamp, lerp, sin } from '../../lib/maths'
import { distance, type Easel, type Spot } from './Easel'
import { drains, fir, rough, vents } from './garden'

const CRATER = 9

/** A chamber and its throat. The rock around them starts hot, or they would set within seconds. */
function magma(easel: Easel, vent: number, peak: number): void {
  const radius = peak * 0.13
  const depth = peak * 0.24
  const outside = (x: number, y: number): number =>
    Math.min(
      distance([(x - vent) * 0.6, y], [0, depth]) - radius + rough(x + 2 * y),
      y > depth ? Math.abs(x - vent - 3 * sin((peak - y) * 0.13)) - 2.2 : Infinity,
    )
  const corners: [Spot, Spot] = [
    [vent - peak, 0],
    [vent + peak, peak - 4],
  ]
  easel.box((x, y) => outside(x, y) < 0 && 'lava', ...corners)
  easel.warm((x, y) => outside(x, y) < 15 && clamp(1000 - 65 * outside(x, y), 20, 1180), ...corners)
}

/** Clones fill only empty cells, so they hang above the crater, where its own flames hide them. */
function eruption(easel: Easel, vent: number, peak: number): void {
  for (const x of [-3, 3]) easel.source('lava', [vent + x, peak + 7])
  for (const x of [-7, -5, -1, 1, 5, 7]) easel.source('fire', [vent + x, peak + 4 + Math.abs(x) / 3])
  for (const x of [-7, -4, 0, 4, 7]) easel.source('smoke', [vent + x, peak + 20 - Math.abs(x) / 2])
  for (const x of [-6, -3, 0, 3, 6])
    for (const [y, phase] of [
      [12, 52],
      [16, 4],
    ] as const)
      easel.source('spark', [vent + x, peak + y], phase)
}

/** Lava runs down one side into a wood, and down the other into the sea, where it builds new land. */
export function volcano(easel: Easel): void {
  const { left, right, top } = easel
  const peak = Math.round(Math.min(top * 0.56, right * 1.25))
  const vent = Math.round(left * 0.12)
  const sea = Math.round(peak * 0.27)
  const foot = Math.min(peak * 1.15, right * 0.8)
  const land = (x: number): number => {
    const out = Math.abs(x - vent)
    if (out < CRATER) return peak - 4
    const rise = Math.max(0, 1 - (out - CRATER) / foot)
    const base = x < vent ? sea + 2 * sin(x * 0.05) : 5
    return lerp(base, peak, rise * (0.45 + 0.55 * rise)) + rough(x) * (1 - rise)
  }
  easel.ground('stone', land)
  easel.ground('sand', (x) => 10 + 2 * sin(x * 0.06), vent)
  easel.ground('water', () => sea, vent)
  // The new land ends at this drain, so some sea is always left.
  drains(easel, sea - 1, [lerp(vent + foot * 0.8, right, 0.45)])
  easel.source('water', [right, sea - 1])
  vents(easel)
  drains(easel, land(left) + 1, [left])
  for (let x = left + 10, tree = 0; x < vent - foot * 0.6; x += 12, tree++)
    fir(easel, [x, land(x)], 19 + ((tree * 7) % 12), 'wood')

  magma(easel, vent, peak)
  // Flanks that are already hot let the first flows get to the bottom.
  const flowsAt = (x: number): boolean => land(x) > sea + 8 && x > vent - foot * 0.4
  easel.warm((x, y) => flowsAt(x) && y > land(x) - 3 && 900, [left, sea], [right, peak])
  easel.ground('lava', (x) => (flowsAt(x) ? Math.max(land(x) + 2, Math.abs(x - vent) < CRATER ? peak : 0) : 0))
  eruption(easel, vent, peak)
  easel.run(60)
}
