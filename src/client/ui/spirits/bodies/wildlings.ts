import { around, both, flapping, glowing, joined, swinging } from '../arrange'
import type { Body } from '../costume'
import { blob, BONE, lathe, rod, strand, WHITE } from '../solids'
import { twoLegs } from './legs'

// Spirits of the marsh, the sea and the wood.

export const flame: Body = {
  shape: glowing(
    swinging(
      ([, y]) => [Math.max(y - 0.7, 0) * 0.35, 0, 0],
      rod('main', [0, 0.66, 0], [0.08, 1.4, -0.2], 0.34, 0),
      both(
        rod('trim', [0.2, 0.6, -0.08], [0.5, 1.05, -0.2], 0.16, 0),
        blob('trim', [0.66, 0.45, 0], 0.1),
        rod('trim', [0.66, 0.45, 0], [0.7, 0.78, 0], 0.1, 0),
      ),
    ),
    blob('main', [0, 0.55, 0], 0.37),
  ),
  head: { at: [0, 0.55, 0], size: 1.25, pitch: 0.3 },
  tail: { at: [0, 0.4, -0.15] },
}

export const jelly: Body = {
  frontal: true,
  shape: joined(
    glowing(lathe('main', [0.52, 0.75], [0.5, 0.98], [0.32, 1.22], [0, 1.3])),
    around(8, () => blob('trim', [0, 0.74, 0.46], [0.17, 0.07, 0.1])),
    swinging(
      ([, y]) => [(0.75 - y) * 0.25, 0, 0],
      around(6, () =>
        strand('trim', [0.06, 0.015], [0, 0.72, 0.28], [0.08, 0.46, 0.36], [-0.05, 0.24, 0.28], [0.05, 0.04, 0.62]),
      ),
    ),
  ),
  head: { at: [0, 0.93, 0.15], size: 1.25, pitch: 0.2 },
}

export const toadstool: Body = {
  frontal: true,
  shape: joined(
    lathe('trim', [0.26, 0.14], [0.34, 0.32], [0.24, 0.85]),
    lathe('main', [0.74, 0.88], [0.62, 1.04], [0.34, 1.26], [0, 1.34]),
    around(6, () => blob(WHITE, [0, 1.1, 0.5], [0.1, 0.07, 0.08])),
    blob(WHITE, [0, 1.33, 0], [0.13, 0.04, 0.13]),
    twoLegs(BONE, 0.08, 0.18, 0.15),
  ),
  head: { at: [0, 0.52, 0.03] },
}

export const tree: Body = {
  frontal: true,
  shape: joined(
    lathe('trim', [0.32, 0.18], [0.22, 1.1]),
    flapping(
      rod('trim', [0.18, 0.5, 0], [0.66, 0.72, 0], 0.08, 0.04),
      blob('main', [0.7, 0.82, 0], [0.27, 0.14, 0.22]),
    ),
    blob('main', [0, 1.16, 0], [0.46, 0.17, 0.36]),
    blob('main', [0.05, 1.42, 0], [0.26, 0.14, 0.24]),
    around(3, () => glowing(blob('#ffb8d8', [0.15, 1.26, 0.28], 0.06))),
    twoLegs('trim', 0.11, 0.24, 0.2),
  ),
  head: { at: [0, 0.66, 0.03] },
}
