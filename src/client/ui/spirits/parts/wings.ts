import { flapping, glowing, repeated } from '../arrange'
import { blob, DARK, rod, sheet, type Dye, type Part } from '../solids'

// Wings are raised and tipped forwards, so that they show both from above and from the front.

export const featheredWings = (dye: Dye, tips: Dye, span = 1): Part =>
  flapping(
    repeated(4, (rank) => {
      const [x, y, z] = [span * (1 - rank * 0.12), 0.5 - rank * 0.2, -0.2 - rank * 0.08]
      return sheet(
        rank % 2 ? tips : dye,
        [0.1, 0, 0.1],
        [x * 0.6, y * 0.6 + 0.15, z * 0.6 + 0.14],
        [x, y, z],
        [x * 0.6, y * 0.6 - 0.1, z * 0.6 - 0.14],
      )
    }),
  )

export const sweptWings = flapping(
  sheet('main', [0.1, 0, 0.26], [0.45, 0.42, 0.1], [0.5, 0, -0.1], [0.1, -0.1, -0.1]),
  sheet('#8fc0ff', [0.45, 0.42, 0.1], [0.74, 0.3, 0.06], [0.92, -0.2, 0.05], [0.5, 0, -0.1]),
)

export const leatherWings = flapping(
  rod(DARK, [0.2, 0.05, 0], [0.62, 0.5, -0.15], 0.04),
  sheet('main', [0.62, 0.5, -0.15], [1.12, 0.12, -0.3], [0.8, 0.12, -0.05]),
  sheet('trim', [0.62, 0.5, -0.15], [0.8, 0.12, -0.05], [0.74, -0.2, 0.12], [0.52, 0, 0.06]),
  sheet('main', [0.62, 0.5, -0.15], [0.52, 0, 0.06], [0.28, -0.22, 0.14], [0.2, 0.05, 0]),
)

export const mothWings = flapping(
  sheet('main', [0.08, 0, 0.05], [0.55, 0.52, -0.1], [0.95, 0.56, -0.15], [0.85, 0.08, 0.1]),
  sheet('main', [0.08, -0.02, 0], [0.7, -0.02, -0.1], [0.62, -0.36, -0.45], [0.3, -0.3, -0.4]),
  glowing(blob('trim', [0.64, 0.3, 0], [0.12, 0.12, 0.09])),
)

export const glassWings = flapping(
  glowing(sheet('#cfeaff', [0.05, 0, 0], [0.45, 0.4, -0.05], [0.8, 0.42, -0.25], [0.55, 0.1, -0.25])),
  sheet('trim', [0.05, 0.04, 0.05], [0.2, 0.45, -0.2], [0.42, 0.6, -0.2], [0.36, 0.25, 0.05]),
)
