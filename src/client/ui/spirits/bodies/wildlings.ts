import { around, both, glowing, joined, swinging } from '../arrange'
import type { Body } from '../costume'
import { blob, BONE, lathe, rod, strand, WHITE } from '../solids'
import { twoLegs } from './legs'

// Spirits of the marsh, the sea and the wood.

export const flame: Body = {
  shape: glowing(
    swinging(
      ([, y]) => [Math.max(y - 0.7, 0) * 0.35, 0, 0],
      rod('main', [0, 0.66, 0], [0.08, 1.4, -0.2], 0.34, 0),
      both(rod('trim', [0.2, 0.6, -0.08], [0.44, 1.1, -0.2], 0.16, 0)),
    ),
    blob('main', [0, 0.55, 0], 0.37),
  ),
  head: { at: [0, 0.55, 0], size: 1.25, pitch: 0.3 },
  tail: { at: [0, 0.4, -0.15] },
}

export const jelly: Body = {
  shape: joined(
    glowing(lathe('main', [0.52, 0.75], [0.5, 0.98], [0.32, 1.22], [0, 1.3])),
    around(8, () => blob('trim', [0, 0.74, 0.46], [0.17, 0.07, 0.1])),
    swinging(
      ([, y]) => [(0.75 - y) * 0.25, 0, 0],
      around(6, () =>
        strand('trim', [0.06, 0.015], [0, 0.72, 0.28], [0.08, 0.46, 0.36], [-0.05, 0.24, 0.28], [0.05, 0, 0.42]),
      ),
    ),
  ),
  head: { at: [0, 0.86, 0.1], size: 1.3, pitch: 0.35 },
}

export const toadstool: Body = {
  shape: joined(
    lathe('trim', [0.26, 0.14], [0.34, 0.32], [0.24, 0.85]),
    lathe('main', [0.6, 0.86], [0.56, 1.02], [0.34, 1.26], [0, 1.34]),
    around(6, () => blob(WHITE, [0, 1.1, 0.46], [0.1, 0.07, 0.08])),
    blob(WHITE, [0, 1.33, 0], [0.13, 0.04, 0.13]),
    twoLegs(BONE, 0.08, 0.18, 0.15),
  ),
  head: { at: [0, 0.52, 0.03] },
}

export const tree: Body = {
  shape: joined(
    lathe('trim', [0.34, 0.18], [0.25, 1]),
    both(strand('trim', [0.09, 0.03], [0.22, 0.6, 0], [0.52, 0.66, 0.08], [0.62, 0.95, 0.1])),
    around(5, () => blob('main', [0, 1.16, 0.28], [0.28, 0.21, 0.24])),
    blob('main', [0, 1.42, 0], [0.32, 0.24, 0.32]),
    around(3, () => glowing(blob('#ffb8d8', [0.15, 1.38, 0.34], 0.06))),
    twoLegs('trim', 0.11, 0.24, 0.2),
  ),
  head: { at: [0, 0.62, 0.03] },
}
