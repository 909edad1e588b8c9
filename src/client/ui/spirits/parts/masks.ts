import { both, glowing, joined, placed, repeated, swinging } from '../arrange'
import { blob, box, DARK, GOLD, INK, RED, rod, strand, WHITE, type Dye, type Part, type Vec } from '../solids'

// Features for a head of radius 0.3.

export const head = (dye: Dye): Part => blob(dye, [0, 0, 0], [0.31, 0.28, 0.29])

const eye = (white: Dye, [x, y, z]: Vec, radius: number): Part =>
  joined(
    glowing(blob(white, [x, y, z], [radius, radius, radius * 0.6])),
    blob(INK, [x, y, z + radius * 0.45], [radius * 0.55, radius * 0.55, radius * 0.35]),
  )

export const eyes = (white: Dye = WHITE, radius = 0.08): Part => both(eye(white, [0.13, 0.06, 0.25], radius))

export const oneEye = eye(WHITE, [0, 0.05, 0.28], 0.18)

export const beads = both(blob(INK, [0.12, 0.05, 0.27], [0.05, 0.07, 0.035]), blob(WHITE, [0.12, 0.08, 0.305], 0.018))

export const slits = (dye: Dye): Part => both(glowing(rod(dye, [0.06, 0.03, 0.29], [0.21, 0.11, 0.22], 0.03)))

export const sockets = (glint: Dye): Part =>
  both(blob(INK, [0.13, 0.04, 0.24], [0.1, 0.1, 0.06]), glowing(blob(glint, [0.13, 0.04, 0.3], 0.035)))

export const manyEyes = joined(
  eyes(RED, 0.1),
  both(glowing(blob(RED, [0.07, 0.2, 0.21], 0.04), blob(RED, [0.2, 0.18, 0.15], 0.04))),
)

export const patches = both(blob(DARK, [0.15, 0.04, 0.2], [0.14, 0.11, 0.08]))

export const brows = both(rod(INK, [0.03, 0.11, 0.31], [0.23, 0.2, 0.23], 0.032))

export const cheeks = both(blob('#ff8fa8', [0.2, -0.07, 0.22], [0.05, 0.035, 0.03]))

/** A paler front to the head. */
export const face = (dye: Dye): Part => blob(dye, [0, -0.01, 0.1], [0.25, 0.21, 0.19])

export const mouth = blob('#5a1428', [0, -0.12, 0.27], [0.11, 0.045, 0.04])

export const tongue = swinging(
  ([, , z]) => [(z - 0.25) * 0.5, 0, 0],
  rod('#ff3d5e', [0, -0.13, 0.28], [0, -0.3, 0.46], 0.06, 0.04),
)

export const fangs = joined(mouth, both(glowing(rod(WHITE, [0.08, -0.08, 0.3], [0.08, -0.25, 0.32], 0.035, 0))))

export const teeth = repeated(4, (tooth) => box('main', [tooth * 0.08 - 0.12, -0.25, 0.2], [0.03, 0.07, 0.04]))

export const muzzle = (dye: Dye, length = 0.2): Part =>
  joined(rod(dye, [0, -0.07, 0.2], [0, -0.09, 0.24 + length], 0.14, 0.06), blob(INK, [0, -0.06, 0.26 + length], 0.045))

export const beak = (length: number): Part => rod(GOLD, [0, -0.04, 0.24], [0, -0.1, 0.3 + length], 0.1, 0)

export const longNose = rod('main', [0, -0.02, 0.25], [0, 0.06, 0.75], 0.07, 0.045)

export const snout = joined(
  rod('#f0a8a0', [0, -0.07, 0.22], [0, -0.07, 0.42], 0.13),
  both(blob(INK, [0.05, -0.06, 0.43], 0.03)),
)

export const tusks = both(strand(WHITE, [0.05, 0], [0.14, -0.16, 0.24], [0.26, -0.08, 0.38], [0.26, 0.16, 0.42]))

export const trunk = strand(
  'main',
  [0.11, 0.05],
  [0, -0.03, 0.22],
  [0, -0.08, 0.48],
  [0, 0.16, 0.62],
  [0, 0.48, 0.56],
  [0, 0.6, 0.7],
)

export const whiskers = (dye: Dye): Part =>
  both(strand(dye, [0.03, 0.01], [0.12, -0.08, 0.28], [0.38, 0.02, 0.34], [0.56, -0.06, 0.28], [0.62, -0.24, 0.26]))

export const beard = (dye: Dye): Part => rod(dye, [0, -0.16, 0.16], [0, -0.55, 0.3], 0.17, 0)

/** The same face again on two necks to either side. */
export const moreHeads = (...features: Part[]): Part =>
  both(
    repeated(2, (neck) =>
      joined(
        strand(
          'main',
          [0.14, 0.12],
          [0.1, -0.9, -0.2],
          [0.45 + neck * 0.3, -0.6 - neck * 0.3, -0.2],
          [0.58 + neck * 0.4, -0.1 - neck * 0.5, -0.12],
        ),
        swinging(
          () => [0, 0.12 - neck * 0.24, 0],
          placed({ at: [0.6 + neck * 0.4, -0.05 - neck * 0.5, -0.05], size: 0.75, yaw: 0.25 }, ...features),
        ),
      ),
    ),
  )
