import { around, both, glowing, joined, placed, repeated, swinging } from '../arrange'
import type { Body } from '../costume'
import { blob, hoop, lathe, RED, rod, WHITE } from '../solids'
import { fourLegs, twoLegs } from './legs'

export const runner: Body = {
  long: true,
  shape: joined(
    blob('main', [0, 0.5, 0], [0.24, 0.24, 0.48]),
    blob('trim', [0, 0.52, 0.34], 0.19),
    fourLegs('trim', 0.06, 0.4, 0.13, 0.27),
  ),
  head: { at: [0, 0.82, 0.46], size: 0.9, pitch: 0.15 },
  back: { at: [0, 0.7, 0] },
  tail: { at: [0, 0.55, -0.38] },
}

export const stocky: Body = {
  long: true,
  shape: joined(blob('main', [0, 0.56, -0.05], [0.38, 0.36, 0.55]), fourLegs('main', 0.11, 0.36, 0.22, 0.28)),
  head: { at: [0, 0.74, 0.5], size: 1.1, pitch: 0.15 },
  back: { at: [0, 0.88, -0.05] },
  tail: { at: [0, 0.65, -0.52] },
}

export const croucher: Body = {
  shape: joined(
    blob('main', [0, 0.34, -0.1], [0.32, 0.32, 0.42]),
    both(
      blob('main', [0.26, 0.2, -0.18], [0.14, 0.2, 0.24]),
      swinging(() => [0, 0, 0.12], blob('trim', [0.15, 0.06, 0.28], [0.08, 0.06, 0.14])),
    ),
  ),
  head: { at: [0, 0.64, 0.3], size: 0.92, pitch: 0.2 },
  back: { at: [0, 0.62, -0.2] },
  tail: { at: [0, 0.3, -0.48] },
}

export const slinker: Body = {
  shape: joined(
    blob('main', [0, 0.5, 0], [0.22, 0.42, 0.22]),
    blob('trim', [0, 0.52, 0.1], [0.14, 0.3, 0.15]),
    twoLegs('trim', 0.07, 0.22, 0.13),
  ),
  head: { at: [0, 1.02, 0.08], size: 0.9, pitch: 0.15 },
  back: { at: [0, 0.66, 0.05] },
  tail: { at: [0, 0.15, -0.1], size: 0.9, pitch: 0.5, yaw: -0.7 },
}

export const steed: Body = {
  long: true,
  shape: joined(
    blob('main', [0, 0.7, 0], [0.24, 0.24, 0.46]),
    rod('main', [0, 0.74, 0.28], [0, 1.18, 0.46], 0.16, 0.1),
    fourLegs('trim', 0.05, 0.6, 0.13, 0.28),
  ),
  head: { at: [0, 1.24, 0.5], size: 0.72 },
  back: { at: [0, 0.9, 0] },
  tail: { at: [0, 0.75, -0.38], size: 0.8 },
}

export const shell: Body = {
  long: true,
  shape: joined(
    lathe('main', [0.6, 0.2], [0.52, 0.52], [0.28, 0.74]),
    around(6, () => blob('#cfe0ea', [0.2, 0.55, 0.38], [0.14, 0.1, 0.12])),
    hoop('trim', 0.6, 0.06, 0.22),
    fourLegs('trim', 0.12, 0.24, 0.42, 0.32),
  ),
  head: { at: [0, 0.48, 0.72], size: 0.8, pitch: 0.25 },
  back: { at: [0, 0.72, 0] },
}

export const cloudRider: Body = {
  long: true,
  shape: joined(
    blob('main', [0, 0.58, -0.05], [0.34, 0.3, 0.44]),
    blob('trim', [0, 0.6, -0.2], [0.36, 0.31, 0.26]),
    fourLegs('main', 0.09, 0.4, 0.17, 0.2),
    glowing(
      repeated(5, (billow) => blob(WHITE, [0, 0.08, 0.5 - billow * 0.3], [0.34, 0.16 - (billow % 2) * 0.04, 0.2])),
    ),
  ),
  head: { at: [0, 0.8, 0.4], pitch: 0.15 },
  back: { at: [0, 0.88, -0.05] },
}

export const sentinel: Body = {
  long: true,
  shape: joined(
    placed({ at: [0, 0.52, -0.05], pitch: -0.5 }, blob('main', [0, 0, 0], [0.28, 0.46, 0.28])),
    both(blob('main', [0.24, 0.2, -0.22], [0.14, 0.2, 0.24])),
    twoLegs('main', 0.09, 0.6, 0.15, 0.22),
    swinging(() => [0, 0.1, 0], glowing(blob(RED, [0, 0.22, 0.62], 0.21))),
  ),
  head: { at: [0, 1.1, 0.25], size: 1.05, pitch: 0.1, yaw: 0.3 },
  tail: { at: [0, 0.25, -0.35] },
}
