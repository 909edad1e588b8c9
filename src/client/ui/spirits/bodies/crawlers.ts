import { both, flapping, glowing, joined, placed, repeated, swinging, wagging } from '../arrange'
import type { Body } from '../costume'
import { blob, DARK, rod, sheet, strand, type Part, type Vec } from '../solids'
import { crawlingLegs } from './legs'

export const crab: Body = {
  shape: joined(
    blob('main', [0, 0.38, 0], [0.48, 0.22, 0.34]),
    crawlingLegs('main', 3, 0.75, 0.4),
    flapping(
      rod('main', [0.35, 0.4, 0.15], [0.55, 0.65, 0.35], 0.07),
      blob('main', [0.56, 0.74, 0.38], 0.17),
      rod('trim', [0.64, 0.8, 0.4], [0.58, 1.14, 0.46], 0.1, 0),
      rod('trim', [0.48, 0.8, 0.4], [0.38, 1.02, 0.46], 0.07, 0),
    ),
    both(rod('main', [0.12, 0.5, 0.2], [0.14, 0.72, 0.24], 0.035)),
  ),
  head: { at: [0, 0.66, -0.02], size: 1.1, pitch: 0.1 },
}

export const beetle: Body = {
  shape: joined(both(blob('main', [0.13, 0.44, -0.15], [0.3, 0.3, 0.5])), crawlingLegs(DARK, 3, 0.68, 0.36)),
  head: { at: [0, 0.46, 0.42], size: 0.85, pitch: 0.15 },
}

export const spider: Body = {
  shape: joined(
    blob('main', [0, 0.68, -0.38], [0.4, 0.38, 0.44]),
    glowing(
      repeated(3, (spot) =>
        blob('trim', [0, 1.04 - Math.abs(spot - 1) * 0.07, -0.14 - spot * 0.24], [0.17, 0.05, 0.07]),
      ),
    ),
    blob(DARK, [0, 0.42, 0.05], 0.22),
    crawlingLegs('trim', 4, 0.85, 0.8),
  ),
  head: { at: [0, 0.52, 0.34], size: 0.85, pitch: 0.3 },
}

/** A winding length that rears up at the front, with `make` at each joint. */
const winding = (joints: number, make: (joint: number) => Part): Part =>
  repeated(joints, (joint) => {
    const share = joint / (joints - 1)
    const at: Vec = [Math.sin(share * 7) * 0.3, 0.2 + Math.max(0.4 - share, 0) ** 2 * 4.4, 0.42 - share ** 1.4 * 1.5]
    return swinging(
      () => [Math.cos(share * 7) * share * 0.22, 0, 0],
      placed({ at, size: 1 - share * 0.55 }, make(joint)),
    )
  })

export const centipede: Body = {
  shape: winding(14, (joint) =>
    joined(
      blob(joint % 2 ? DARK : 'main', [0, 0, 0], [0.2, 0.17, 0.2]),
      both(strand('trim', [0.04, 0], [0.15, 0, 0], [0.36, 0.06, 0.04], [0.48, -0.2, 0.1])),
    ),
  ),
  head: { at: [0, 1.02, 0.5], size: 0.8, pitch: 0.1 },
}

export const serpent: Body = {
  shape: winding(16, (joint) => blob(joint % 3 === 2 ? 'trim' : 'main', [0, 0, 0], 0.2)),
  head: { at: [0, 1.08, 0.5], size: 0.85, pitch: 0.1 },
}

export const dragon: Body = {
  shape: winding(16, (joint) =>
    joined(
      blob('main', [0, 0, 0], 0.2),
      joint % 2 ? glowing(rod('trim', [0, 0.1, -0.05], [0, 0.4, -0.22], 0.09, 0)) : [],
      joint % 7 === 3 ? both(strand('trim', [0.07, 0.02], [0.12, 0, 0], [0.4, -0.04, 0.05], [0.46, -0.16, 0.25])) : [],
    ),
  ),
  head: { at: [0, 1.08, 0.5], size: 0.9, pitch: 0.1 },
}

export const fish: Body = {
  shape: joined(
    blob('main', [0, 0.45, 0.1], [0.44, 0.32, 0.55]),
    blob('trim', [0, 0.35, 0.24], [0.38, 0.22, 0.43]),
    sheet('trim', [0, 0.72, 0.15], [0, 1.05, -0.2], [0, 0.65, -0.35]),
    flapping(sheet('trim', [0.38, 0.4, 0.2], [0.78, 0.3, -0.05], [0.38, 0.36, -0.1])),
    wagging(
      rod('main', [0, 0.46, -0.25], [0, 0.58, -0.8], 0.24, 0.07),
      sheet('trim', [0, 0.58, -0.7], [0, 0.98, -1.05], [0, 0.3, -1.08]),
    ),
  ),
  head: { at: [0, 0.48, 0.24], size: 1.35, pitch: 0.25 },
}
