import { both, glowing, joined, repeated } from '../arrange'
import type { Body } from '../costume'
import { blob, DARK, GOLD, rod } from '../solids'

export const wader: Body = {
  long: true,
  shape: joined(
    blob('main', [0, 0.74, 0], [0.27, 0.24, 0.43]),
    rod('trim', [0, 0.78, 0.26], [0, 1.32, 0.42], 0.1, 0.06),
    both(rod(GOLD, [0.09, 0.6, -0.05], [0.09, 0.2, -0.5], 0.03)),
  ),
  head: { at: [0, 1.36, 0.42], size: 0.55 },
  back: { at: [0, 0.8, 0] },
  tail: { at: [0, 0.75, -0.3] },
}

export const songbird: Body = {
  sprawling: true,
  shape: joined(blob('main', [0, 0.45, 0], [0.27, 0.25, 0.42]), blob('trim', [0, 0.36, 0.2], [0.24, 0.22, 0.28])),
  head: { at: [0, 0.72, 0.34], size: 0.88, pitch: 0.35 },
  back: { at: [0, 0.52, 0.05] },
  tail: { at: [0, 0.46, -0.32] },
}

export const plump: Body = {
  shape: joined(
    blob('main', [0, 0.42, 0], [0.31, 0.36, 0.28]),
    blob('trim', [0, 0.38, 0.12], [0.22, 0.26, 0.2]),
    both(blob(GOLD, [0.12, 0.06, 0.1], 0.06)),
  ),
  head: { at: [0, 0.86, 0.06], size: 1.1, pitch: 0.3 },
  back: { at: [0, 0.55, -0.05] },
}

export const grub: Body = {
  shape: joined(
    blob(DARK, [0, 0.55, 0.08], 0.19),
    glowing(repeated(2, (ring) => blob('main', [0, 0.46 - ring * 0.12, -0.18 - ring * 0.22], 0.23 + ring * 0.02))),
  ),
  head: { at: [0, 0.68, 0.32], size: 0.75, pitch: 0.2 },
  back: { at: [0, 0.66, 0.02] },
}
