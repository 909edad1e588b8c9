import { around, both, flapping, glowing, joined, placed, repeated, swinging } from '../arrange'
import { blob, BONE, box, DARK, GOLD, lathe, RED, rod, sheet, strand, type Dye, type Part } from '../solids'

// What is carried on the back or in the hand.

const brandished = (...parts: Part[]): Part =>
  swinging(([, y]) => [0, 0, y * 0.18], placed({ pitch: -0.1, roll: -0.5 }, ...parts))

export const club = brandished(
  rod('#8480b0', [0, 0, 0], [0, 1.05, 0], 0.04, 0.16),
  repeated(2, (row) => around(4, () => glowing(blob('trim', [0, 0.7 + row * 0.24, 0.13 + row * 0.03], 0.04)))),
)

export const sword = brandished(
  rod(DARK, [0, -0.12, 0], [0, 0.12, 0], 0.04),
  lathe(GOLD, [0.1, 0.12], [0.1, 0.15]),
  glowing(strand('#e6f2ff', [0.05, 0.015], [0, 0.15, 0], [0, 0.6, 0.02], [0, 1.05, -0.08])),
)

export const fan = brandished(
  repeated(5, (leaf) =>
    placed({ roll: (leaf - 2) * 0.4 }, sheet('#78d060', [0, 0, 0], [0.09, 0.42, 0], [0, 0.62, 0], [-0.09, 0.42, 0])),
  ),
)

export const cucumber = brandished(blob('#2f8a48', [0, 0.25, 0], [0.07, 0.36, 0.07]))

export const peach = swinging(() => [0, 0.3, 0], blob('#ffa0a0', [0, 0.12, 0.04], 0.16))

export const bolt = brandished(
  glowing(strand('trim', [0.08, 0], [0, -0.2, 0], [0.14, 0.25, 0], [-0.06, 0.32, 0], [0.12, 0.85, 0])),
)

export const sickles = flapping(
  rod('main', [0.12, 0, 0], [0.45, 0.02, 0.1], 0.06),
  glowing(strand('#e6f2ff', [0.1, 0], [0.42, 0, 0.1], [0.7, 0.16, 0.1], [0.76, 0.46, 0.1], [0.56, 0.72, 0.1])),
)

export const littleShrine = joined(
  glowing(box('#ffe6a3', [0, 0.11, 0], [0.11, 0.11, 0.11])),
  rod('#8790ab', [0, 0.22, 0], [0, 0.44, 0], 0.3, 0),
)

export const carapace = blob('#25704a', [0, 0, -0.05], [0.52, 0.5, 0.24])

export const sack = joined(
  blob('#d8b070', [0, 0.18, -0.05], 0.28),
  glowing(repeated(3, (shard) => rod('#58b0ff', [0, 0.35, -0.05], [shard * 0.2 - 0.2, 0.72, -0.05], 0.09, 0))),
)

export const bristles = (dye: Dye): Part =>
  repeated(5, (tuft) => rod(dye, [0, -0.1, 0.3 - tuft * 0.15], [0, 0.3 - tuft * 0.04, 0.16 - tuft * 0.17], 0.11, 0))

export const pauldrons = both(
  repeated(2, (plate) =>
    placed(
      { at: [0.34 + plate * 0.1, 0.08 - plate * 0.12, 0.18], roll: -0.6 },
      box('trim', [0, 0, 0], [0.14, 0.03, 0.2]),
    ),
  ),
)

export const banner = joined(
  rod(DARK, [-0.1, 0, 0], [-0.5, 0.9, -0.1], 0.02),
  swinging(
    ([x]) => [0, 0, x * 0.25],
    sheet(BONE, [-0.5, 0.9, -0.1], [-0.85, 0.75, -0.1], [-0.62, 0.2, -0.04], [-0.26, 0.36, -0.04]),
  ),
)

export const drums = repeated(7, (drum) =>
  placed(
    { at: [0, 0.15, 0], roll: (drum - 3) * 0.6 },
    rod(GOLD, [-0.25, 0.78, -0.05], [0.25, 0.78, -0.05], 0.025),
    rod(RED, [0, 0.8, -0.08], [0, 0.8, 0.06], 0.16),
    glowing(rod(BONE, [0, 0.8, 0.06], [0, 0.8, 0.09], 0.11)),
  ),
)

export const parasol = brandished(
  rod(GOLD, [0, 0, 0], [0, 1, 0], 0.025),
  lathe(RED, [0.52, 0.85], [0, 1.1]),
  lathe(BONE, [0.2, 1.02], [0, 1.13]),
)

export const icicles = flapping(
  glowing(
    repeated(3, (shard) =>
      placed(
        { roll: -0.6 - shard * 0.5 },
        sheet('trim', [0, 0.15, 0], [0.12, 0.62, 0], [0, 0.95 - shard * 0.08, 0], [-0.12, 0.62, 0]),
      ),
    ),
  ),
)

export const dreams = glowing(
  repeated(3, (dream) => blob('#ffb8e8', [0, 0.12 + dream * 0.2, -0.05 - dream * 0.24], 0.06 + dream * 0.06)),
)
