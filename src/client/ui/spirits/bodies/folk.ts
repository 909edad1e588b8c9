import { around, both, flapping, joined, repeated, swinging } from '../arrange'
import type { Body } from '../costume'
import { blob, box, DARK, hoop, INK, lathe, rod, sheet, strand } from '../solids'
import { twoLegs } from './legs'

// Those who walk upright.

export const potbelly: Body = {
  shape: joined(
    blob('main', [0, 0.52, 0], 0.45),
    blob('trim', [0, 0.5, 0.19], 0.34),
    both(blob('main', [0.47, 0.62, 0.12], 0.13)),
    twoLegs(DARK, 0.12, 0.26, 0.22),
  ),
  head: { at: [0, 1.1, 0.12], size: 1.1, pitch: 0.3 },
  back: { at: [0, 0.62, -0.3] },
  tail: { at: [0, 0.3, -0.36] },
  hand: { at: [0.52, 0.6, 0.16] },
}

export const brute: Body = {
  shape: joined(
    blob('main', [0, 0.84, 0], [0.48, 0.38, 0.36]),
    around(10, (stripe) =>
      sheet(stripe % 2 ? INK : 'trim', [-0.12, 0.64, 0.37], [0.12, 0.64, 0.37], [0.15, 0.3, 0.44], [-0.15, 0.3, 0.44]),
    ),
    both(blob('main', [0.48, 1, 0], 0.21), blob('main', [0.6, 0.72, 0.1], [0.16, 0.24, 0.16])),
    twoLegs('main', 0.14, 0.45, 0.2),
  ),
  head: { at: [0, 1.32, 0.14], pitch: 0.3 },
  back: { at: [0, 1, -0.3] },
  hand: { at: [0.6, 0.62, 0.16] },
}

export const robed: Body = {
  shape: joined(
    lathe('main', [0.42, 0.02], [0.18, 0.98]),
    box('trim', [0, 0.6, 0.03], [0.25, 0.07, 0.26]),
    both(
      rod('trim', [0.14, 0.96, 0.16], [-0.02, 0.68, 0.27], 0.03),
      swinging(([, y]) => [0, 0, (0.95 - y) * 0.3], rod('main', [0.18, 0.9, 0], [0.48, 0.48, 0.08], 0.08, 0.2)),
    ),
  ),
  head: { at: [0, 1.2, 0.04], size: 0.92, pitch: 0.25 },
  back: { at: [0, 0.85, -0.18] },
  hand: { at: [0.52, 0.55, 0.2] },
}

export const urchin: Body = {
  shape: joined(
    blob('main', [0, 0.5, 0], [0.24, 0.28, 0.21]),
    lathe('trim', [0.28, 0.24], [0.24, 0.42]),
    both(strand('main', [0.07, 0.06], [0.18, 0.66, 0], [0.42, 0.52, 0.04], [0.48, 0.42, 0.2])),
    twoLegs('main', 0.07, 0.3, 0.13),
  ),
  head: { at: [0, 1, 0.06], size: 1.1, pitch: 0.3 },
  tail: { at: [0, 0.36, -0.16] },
  hand: { at: [0.48, 0.42, 0.2] },
}

export const bones: Body = {
  shape: joined(
    rod('main', [0, 0.45, -0.08], [0, 1.15, -0.08], 0.05),
    repeated(3, (rib) => {
      const [y, x] = [1 - rib * 0.14, 0.32 - rib * 0.05]
      return both(strand('main', [0.04, 0.03], [0, y, -0.08], [x, y, 0.02], [0.07, y - 0.06, 0.2]))
    }),
    blob('main', [0, 0.48, -0.03], [0.24, 0.1, 0.14]),
    both(
      strand('main', [0.055, 0.04], [0.05, 1.08, -0.05], [0.42, 1.08, 0], [0.6, 0.76, 0.1], [0.54, 0.8, 0.45]),
      blob('main', [0.54, 0.78, 0.5], [0.11, 0.05, 0.12]),
    ),
    twoLegs('main', 0.055, 0.46, 0.17),
  ),
  head: { at: [0, 1.38, 0.08], size: 1.05, pitch: 0.3 },
}

export const wrestler: Body = {
  shape: joined(
    blob('main', [0, 0.62, 0], [0.34, 0.34, 0.3]),
    blob('trim', [0, 0.6, 0.14], 0.25),
    both(strand('main', [0.1, 0.08], [0.25, 0.78, 0], [0.58, 0.7, 0.08], [0.7, 0.98, 0.16])),
    both(rod('main', [0.1, 0.4, 0], [0.46, 0.36, 0.08], 0.13)),
    twoLegs('main', 0.1, 0.42, 0.46, 0.08),
  ),
  head: { at: [0, 1.1, 0.1], size: 1.05, pitch: 0.15 },
  back: { at: [0, 0.66, -0.2], size: 0.85 },
  hand: { at: [0.7, 0.94, 0.16] },
}

export const warrior: Body = {
  shape: joined(
    lathe('main', [0.2, 0.6], [0.26, 0.95]),
    lathe('main', [0.36, 0.34], [0.2, 0.62]),
    hoop('trim', 0.22, 0.035, 0.62),
    both(rod(DARK, [0.2, 0.88, 0], [0.48, 0.6, 0.15], 0.07)),
    twoLegs(DARK, 0.08, 0.4, 0.2),
  ),
  head: { at: [0, 1.16, 0.04], size: 0.9, pitch: 0.15 },
  back: { at: [0, 0.85, -0.18] },
  hand: { at: [0.5, 0.58, 0.18] },
}

export const ape: Body = {
  shape: joined(
    blob('main', [0, 0.48, 0], [0.22, 0.27, 0.2]),
    blob('trim', [0, 0.45, 0.1], [0.14, 0.18, 0.13]),
    flapping(strand('main', [0.07, 0.06], [0.16, 0.6, 0], [0.54, 0.68, 0.04], [0.66, 1.05, 0.1])),
    twoLegs('main', 0.07, 0.3, 0.16),
  ),
  head: { at: [0, 0.92, 0.06], pitch: 0.2 },
  tail: { at: [0, 0.2, -0.1], size: 0.7, yaw: -0.9 },
  hand: { at: [0.66, 1.03, 0.06] },
}
