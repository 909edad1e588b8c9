import { both, flapping, glowing, joined, placed, repeated, swinging, wagging } from '../arrange'
import type { Body } from '../costume'
import { blob, BONE, DARK, INK, rod, sheet, strand, type Part, type Vec } from '../solids'
import { crawlingLegs } from './legs'

export const crab: Body = {
  frontal: true,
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
  long: true,
  shape: joined(
    both(blob('main', [0.13, 0.48, -0.15], [0.33, 0.37, 0.52])),
    crawlingLegs('trim', 3, 0.62, 0.36, 0.075),
  ),
  head: { at: [0, 0.46, 0.42], size: 0.85, pitch: 0.15 },
}

export const spider: Body = {
  frontal: true,
  sprawling: true,
  shape: joined(
    blob('main', [0, 0.8, -0.42], [0.46, 0.36, 0.42]),
    glowing(
      repeated(3, (spine) =>
        rod('trim', [0, 0.9, -0.42], [spine * 0.36 - 0.36, 1.3 + (spine % 2) * 0.14, -0.55], 0.12, 0),
      ),
    ),
    blob(DARK, [0, 0.42, 0.05], 0.24),
    crawlingLegs('trim', 4, 0.95, 0.95, 0.09),
  ),
  head: { at: [0, 0.56, 0.36], size: 1.2, pitch: 0.4 },
}

/** A winding length that rears up at the front, with `make` at each joint. */
const winding = (joints: number, make: (joint: number) => Part): Part =>
  repeated(joints, (joint) => {
    const share = joint / (joints - 1)
    const at: Vec = [Math.sin(share * 7) * 0.2, 0.2 + Math.max(0.4 - share, 0) ** 2 * 4.4, 0.42 - share ** 1.2 * 1.35]
    return swinging(
      () => [Math.cos(share * 7) * share * 0.22, 0, 0],
      placed({ at, size: 1 - share * 0.45 }, make(joint)),
    )
  })

export const centipede: Body = {
  sprawling: true,
  long: true,
  shape: repeated(8, (joint) => {
    const [bend, z] = [joint * 0.9, 0.45 - joint * 0.21]
    return swinging(
      () => [Math.cos(bend) * 0.13, 0, 0],
      placed(
        { at: [0, 0.42 - Math.sin(bend) * 0.22, z], size: 1 - joint * 0.04 },
        blob(joint % 2 ? 'trim' : 'main', [0, 0, 0], [0.24, 0.24, 0.16]),
        both(strand(BONE, [0.04, 0.01], [0.15, 0, 0], [0.42, 0.02, 0], [0.52, -0.24, 0.04])),
      ),
    )
  }),
  head: { at: [0, 0.74, 0.58], pitch: 0.3, yaw: 0.35 },
  tail: { at: [0, 0.42, -1], size: 0.6 },
}

export const serpent: Body = {
  frontal: true,
  shape: winding(10, (joint) => blob(joint % 3 === 2 ? 'trim' : 'main', [0, 0, 0], 0.2)),
  head: { at: [0, 1.2, 0.5], pitch: 0.1 },
}

export const dragon: Body = {
  long: true,
  shape: winding(9, (joint) =>
    joined(
      blob('main', [0, 0, 0], 0.27),
      joint % 2 ? glowing(rod('trim', [0, 0.1, -0.05], [0, 0.55, -0.26], 0.12, 0)) : [],
      joint % 7 === 3 ? both(strand('trim', [0.07, 0.02], [0.12, 0, 0], [0.4, -0.04, 0.05], [0.46, -0.16, 0.25])) : [],
    ),
  ),
  head: { at: [0, 1.08, 0.5], size: 1.1, pitch: 0.1, yaw: 0.2 },
}

export const fish: Body = {
  shape: joined(
    blob('main', [0, 0.42, 0.1], [0.52, 0.33, 0.48]),
    blob('trim', [0, 0.3, 0.22], [0.45, 0.2, 0.39]),
    blob(INK, [0, 0.38, 0.53], [0.28, 0.07, 0.09]),
    flapping(sheet('trim', [0.42, 0.36, 0.2], [0.78, 0.2, 0.1], [0.68, 0.02, 0], [0.4, 0.22, 0])),
    wagging(
      strand('main', [0.3, 0.08], [0, 0.42, -0.1], [0.05, 0.58, -0.55], [0.1, 0.95, -0.72]),
      placed(
        { at: [0.1, 0.9, -0.72] },
        both(sheet('trim', [0, 0, 0], [0.3, 0.16, 0], [0.38, 0.45, -0.05], [0, 0.24, 0])),
      ),
    ),
  ),
  head: { at: [0, 0.46, 0.14], size: 1.4, pitch: 0.3 },
}
