import { both, glowing, joined, placed, repeated, wagging } from '../arrange'
import { blob, INK, rod, sheet, strand, WHITE, type Dye, type Part } from '../solids'

const fanned = (count: number, spread: number, tail: Part): Part =>
  wagging(repeated(count, (index) => placed({ yaw: (index - (count - 1) / 2) * spread }, tail)))

export const brushes = (count: number, tip: Dye): Part =>
  fanned(
    count,
    0.8,
    joined(rod('main', [0, 0, 0], [0, 0.32, -0.4], 0.06, 0.17), rod(tip, [0, 0.32, -0.4], [0, 0.64, -0.64], 0.17, 0)),
  )

export const whips = (count: number, dye: Dye): Part =>
  fanned(
    count,
    1.3,
    strand(dye, [0.06, 0.03], [0, 0, 0], [0, 0.08, -0.32], [0, 0.42, -0.5], [0, 0.72, -0.42], [0, 0.76, -0.22]),
  )

export const streamers = glowing(
  fanned(
    5,
    0.4,
    joined(
      sheet('main', [0, 0, 0], [0.1, 0.2, -0.6], [0, 0.36, -0.9], [-0.1, 0.2, -0.6]),
      blob('trim', [0, 0.36, -0.88], 0.1),
    ),
  ),
)

export const wisp = wagging(glowing(rod('#9fe8ff', [0, 0, 0], [0, -0.1, -0.75], 0.18, 0)))

export const puff = blob(WHITE, [0, 0.05, -0.05], 0.15)

export const fork = wagging(both(sheet('main', [0, 0, 0.1], [0.16, 0, 0.05], [0.32, 0.42, -0.6], [0, 0.12, -0.15])))

export const plume = sheet('#6a54b8', [0, 0, 0], [0.2, 0.1, -0.36], [0, 0.16, -0.58], [-0.2, 0.1, -0.36])

export const snakeTail = wagging(
  strand('#58c070', [0.08, 0.06], [0, 0, 0], [0, 0.2, -0.3], [0, 0.6, -0.32], [0, 0.8, -0.12]),
  blob('#58c070', [0, 0.82, 0], [0.12, 0.09, 0.18]),
  both(blob(INK, [0.08, 0.87, 0.08], 0.03)),
)

export const lowBrush = placed({ pitch: 0.95 }, brushes(1, 'trim'))
