import { around, both, flapping, glowing, joined, petals, placed, repeated, swinging, wagging } from '../arrange'
import type { Body } from '../costume'
import { blob, BONE, box, DARK, GOLD, hoop, INK, lathe, RED, rod, sheet, strand, WHITE } from '../solids'
import { twoLegs } from './legs'

// Household things that have come alive. Most have a face but no head, so their head spot is sunk in the body.

export const lantern: Body = {
  shape: joined(
    glowing(blob('main', [0, 0.72, 0], 0.45)),
    lathe('trim', [0.22, 0.22], [0.22, 0.32]),
    lathe('trim', [0.22, 1.1], [0.22, 1.2]),
    hoop('trim', 0.35, 0.018, 1),
    hoop('trim', 0.35, 0.018, 0.44),
    strand(GOLD, [0.035, 0.035], [0, 1.2, 0], [0, 1.42, 0], [0.75, 1.3, -0.2]),
    swinging(([, y]) => [(0.25 - y) * 0.6, 0, 0], rod(RED, [0, 0.22, 0], [0, -0.12, 0], 0.03, 0.1)),
  ),
  head: { at: [0, 0.72, 0], size: 1.5, pitch: 0.25 },
  tail: { at: [0, 0.35, -0.1] },
}

export const umbrella: Body = {
  frontal: true,
  shape: joined(
    swinging(
      ([x, y, z]) => [x * (1.36 - y) * 0.2, 0, z * (1.36 - y) * 0.2],
      around(10, (rib) => sheet(rib % 2 ? 'main' : 'trim', [0, 1.4, 0.03], [-0.19, 0.5, 0.58], [0.19, 0.5, 0.58])),
    ),
    lathe(DARK, [0.11, 1.28], [0.07, 1.46]),
    rod(BONE, [0, 0.05, 0], [0, 0.55, 0], 0.065),
    box(RED, [0, 0.04, 0.06], [0.11, 0.04, 0.19]),
  ),
  head: { at: [0, 0.74, 0.17], pitch: 0.55 },
}

export const paperDoll: Body = {
  frontal: true,
  shape: placed(
    { pitch: 0.3 },
    both(
      sheet('main', [0, 0.98, 0], [0.2, 0.95, 0], [0.32, 0.1, 0], [0, 0.42, 0]),
      swinging(
        ([x]) => [0, 0, x * 0.4],
        sheet('main', [0.15, 0.97, 0], [0.66, 0.92, 0], [0.6, 0.55, 0], [0.2, 0.68, 0]),
      ),
    ),
    box('trim', [0, 0.6, 0.02], [0.25, 0.05, 0.04]),
    blob('main', [0, 1.2, 0], [0.27, 0.27, 0.05]),
  ),
  head: { at: [0, 1.08, -0.53], size: 0.85, pitch: 0.3 },
}

export const sandal: Body = {
  frontal: true,
  shape: joined(
    blob('main', [0, 0.82, 0], [0.33, 0.62, 0.13]),
    both(strand('trim', [0.05, 0.06], [0, 1.25, 0.12], [0.22, 0.85, 0.2], [0.36, 0.55, 0.05])),
    flapping(strand('main', [0.05, 0.04], [0.3, 0.7, 0], [0.66, 0.62, 0.05], [0.84, 0.9, 0.05])),
    twoLegs(DARK, 0.045, 0.32, 0.14),
  ),
  head: { at: [0, 0.7, -0.09], size: 0.85 },
}

export const doll: Body = {
  frontal: true,
  shape: joined(
    hoop(WHITE, 0.34, 0.05, 1.07),
    both(swinging(([x]) => [0, (x - 0.3) * 0.5, 0], rod(WHITE, [0.3, 1.07, 0], [0.62, 1.3, 0], 0.03, 0.09))),
    flapping(rod('main', [0.45, 0.5, 0], [0.85, 0.66, 0.1], 0.09), blob('trim', [0.88, 0.68, 0.1], 0.12)),
    lathe('main', [0.3, 0], [0.52, 0.2], [0.56, 0.48], [0.45, 0.9], [0.28, 1.13], [0, 1.2]),
    repeated(3, (mark) => placed({ yaw: (mark - 1) * 0.45 }, blob(GOLD, [0, 0.32, 0.53], [0.05, 0.16, 0.04]))),
    blob('trim', [0, 0.8, 0.3], [0.32, 0.25, 0.22]),
  ),
  head: { at: [0, 0.76, 0.23], pitch: 0.25 },
}

export const teapot: Body = {
  frontal: true,
  shape: joined(
    blob('main', [0, 0.55, 0], [0.5, 0.4, 0.5]),
    lathe('trim', [0.28, 0.88], [0.2, 0.98], [0, 1.02]),
    blob(GOLD, [0, 1.06, 0], 0.07),
    strand('main', [0.14, 0.06], [0.4, 0.48, 0], [0.68, 0.62, 0], [0.8, 0.92, 0]),
    strand(GOLD, [0.04, 0.04], [-0.36, 0.8, 0], [-0.7, 0.85, 0], [-0.76, 0.55, 0], [-0.44, 0.38, 0]),
    glowing(blob(WHITE, [0.84, 1.08, 0], 0.09), blob(WHITE, [0.74, 1.27, 0], 0.12)),
    twoLegs(DARK, 0.08, 0.22, 0.2),
  ),
  head: { at: [0, 0.56, 0.12], size: 1.25, pitch: 0.25 },
}

export const wheel: Body = {
  frontal: true,
  shape: placed(
    { at: [0, 0.7, 0] },
    placed({ pitch: Math.PI / 2 }, hoop('main', 0.52, 0.075)),
    swinging(
      ([x, y]) => [y * 0.3, -x * 0.3, 0],
      petals(
        10,
        rod('main', [0, 0.2, 0], [0, 0.5, 0], 0.03),
        glowing(sheet('trim', [-0.13, 0.56, 0], [0.13, 0.56, 0], [0.14, 0.84, 0])),
      ),
    ),
  ),
  head: { at: [0, 0.7, 0.11], size: 0.9 },
}

export const lute: Body = {
  frontal: true,
  shape: joined(
    blob('main', [0, 0.58, 0], [0.42, 0.44, 0.17]),
    rod('main', [0, 0.8, 0], [0, 1.45, -0.04], 0.13, 0.05),
    box(DARK, [0, 1.5, -0.1], [0.07, 0.09, 0.12]),
    repeated(2, (peg) => rod('trim', [-0.24, 1.42 + peg * 0.13, -0.08], [0.24, 1.42 + peg * 0.13, -0.08], 0.03)),
    both(glowing(rod('trim', [0.05, 0.32, 0.2], [0.02, 1.42, 0.05], 0.012))),
    box(DARK, [0, 0.32, 0.15], [0.16, 0.035, 0.04]),
    twoLegs(DARK, 0.05, 0.22, 0.16),
  ),
  head: { at: [0, 0.64, -0.14], size: 1.15 },
}

export const scroll: Body = {
  frontal: true,
  shape: joined(
    sheet('main', [-0.36, 1.3, 0], [0.36, 1.3, 0], [0.36, 0.3, 0], [-0.36, 0.3, 0]),
    rod('trim', [-0.46, 1.32, 0], [0.46, 1.32, 0], 0.1),
    both(blob(GOLD, [0.5, 1.32, 0], 0.08)),
    repeated(3, (line) => rod(INK, [line * 0.2 - 0.2, 0.7, 0.11], [line * 0.2 - 0.2, 0.36 + line * 0.07, 0.11], 0.025)),
    wagging(
      sheet('main', [-0.36, 0.3, 0], [0.36, 0.3, 0], [0.46, 0.2, -0.6], [-0.26, 0.2, -0.6]),
      rod('trim', [-0.34, 0.2, -0.6], [0.54, 0.2, -0.6], 0.08),
    ),
  ),
  head: { at: [0, 0.9, -0.28], size: 1.25 },
}
