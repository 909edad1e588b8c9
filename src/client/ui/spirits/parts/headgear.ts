import { around, both, glowing, joined, petals, placed, repeated } from '../arrange'
import { blob, box, DARK, GOLD, INK, lathe, rod, sheet, strand, type Dye, type Part } from '../solids'

// Whatever grows on, or is worn on, a head of radius 0.3.

export const pointedEars = (dye: Dye, length = 0.3): Part =>
  both(rod(dye, [0.17, 0.16, 0], [0.2 + length * 0.3, 0.22 + length, 0], 0.12, 0))

export const roundEars = (dye: Dye, radius = 0.11, height = 0.23): Part =>
  both(blob(dye, [0.22 + radius * 0.5, height, 0], [radius, radius, 0.05]))

export const longEars = both(
  placed(
    { at: [0.11, 0.2, -0.04], roll: -0.22 },
    blob('main', [0, 0.34, 0], [0.1, 0.38, 0.06]),
    blob('trim', [0, 0.34, 0.04], [0.05, 0.27, 0.04]),
  ),
)

export const horns = (dye: Dye): Part =>
  both(strand(dye, [0.08, 0], [0.15, 0.2, 0.04], [0.27, 0.38, 0.04], [0.25, 0.6, 0.04]))

export const oneHorn = (dye: Dye): Part => glowing(rod(dye, [0, 0.22, 0.08], [0, 0.7, 0.2], 0.09, 0))

export const forkedHorn = joined(
  strand('trim', [0.12, 0.06], [0, 0.05, 0.2], [0, 0.35, 0.5], [0, 0.78, 0.5]),
  both(rod('trim', [0, 0.74, 0.5], [0.22, 1.02, 0.44], 0.065, 0)),
)

export const antlers = (dye: Dye): Part =>
  both(
    strand(dye, [0.055, 0.02], [0.12, 0.2, 0], [0.24, 0.5, -0.12], [0.46, 0.76, -0.25]),
    rod(dye, [0.24, 0.5, -0.12], [0.14, 0.8, -0.05], 0.04, 0.01),
  )

export const feelers = (dye: Dye): Part =>
  both(
    strand(dye, [0.03, 0.02], [0.08, 0.24, 0.08], [0.18, 0.52, 0.16], [0.36, 0.64, 0.26]),
    glowing(blob(dye, [0.38, 0.65, 0.27], 0.06)),
  )

export const crest = (dye: Dye): Part =>
  glowing(
    repeated(3, (plume) => rod(dye, [0, 0.22, 0.1 - plume * 0.1], [0, 0.7 - plume * 0.08, 0.1 - plume * 0.3], 0.09, 0)),
  )

export const curlyMane = (dye: Dye): Part => petals(9, blob(dye, [0, 0.32, -0.08], 0.14))

export const wildMane = (dye: Dye): Part => petals(11, rod(dye, [0, 0.2, -0.08], [0, 0.56, -0.18], 0.13, 0))

export const longHair = (dye: Dye): Part =>
  joined(
    blob(dye, [0, 0.08, -0.07], [0.34, 0.28, 0.3]),
    both(rod(dye, [0.24, 0.08, -0.06], [0.3, -0.6, -0.12], 0.12, 0.07)),
  )

export const topknot = joined(
  blob(DARK, [0, 0.1, -0.07], [0.33, 0.25, 0.29]),
  blob(DARK, [0, 0.4, -0.08], 0.14),
  rod(GOLD, [-0.34, 0.34, -0.04], [0.34, 0.5, -0.04], 0.02),
)

export const cap = (dye: Dye): Part => blob(dye, [0, 0.22, 0.04], [0.18, 0.13, 0.2])

export const iceCrown = glowing(
  repeated(5, (shard) => placed({ roll: (shard - 2) * 0.4 }, rod('#eaffff', [0, 0.3, 0.04], [0, 0.62, 0.04], 0.06, 0))),
)

export const strawHat = placed({ at: [0, 0.22, -0.1], pitch: 0.3 }, lathe('#ecc673', [0.62, 0], [0, 0.26]))

export const dish = joined(
  around(9, () => sheet('#25704a', [-0.1, 0.27, 0.16], [0.1, 0.27, 0.16], [0, 0.15, 0.42])),
  glowing(lathe('#bff0ff', [0.18, 0.27], [0.22, 0.33])),
)

export const helmet = joined(
  lathe(DARK, [0.36, 0.14], [0.26, 0.32], [0, 0.4]),
  both(
    sheet('main', [0.3, 0.16, 0.14], [0.3, 0.16, -0.25], [0.5, -0.16, -0.3], [0.5, -0.16, 0.12]),
    glowing(strand(GOLD, [0.06, 0], [0, 0.22, 0.34], [0.26, 0.4, 0.32], [0.32, 0.78, 0.26])),
  ),
)

export const hermitCap = box(INK, [0, 0.32, 0.1], [0.08, 0.08, 0.08])
