import { clamp } from '../../../lib/maths'
import type { CameraRig } from '../camera/CameraRig'
import type { Lens } from '../camera/optics'
import type { Painter } from '../draw/Painter'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { brushAt, type Brush } from './brush'
import { easeOut, type Effect } from './effect'
import { drawFirework } from './firework'
import { drawBridge } from './magpieBridge'

export type Onlooker = Pick<CameraRig, 'view' | 'lens'>

const VICTORY_SECONDS = 4.3
const FIREWORKS = { count: 16, from: 0.15, every: 0.04, lasting: 0.24 }
const WISHES = 40

/** From −1 to 1 spans a narrow screen, wherever the camera is. What it draws fades in and out. */
function screenBrush(paint: Painter, { view, lens }: Onlooker, age: number): Brush {
  const unit = Math.min(lens.width / 2, lens.height * 0.7) / view.scale
  return brushAt(paint, view.focus, unit, clamp(Math.min(age, 1 - age) * 9, 0, 1))
}

/** Above the bridge to either side, and now and then under it. A tall screen has room for bigger ones, further out. */
function drawFireworks(brush: Brush, age: number, { width, height }: Lens): void {
  const room = clamp(height / width, 1, 1.8)
  for (let index = 0; index < FIREWORKS.count; index++) {
    const burnt = (age - FIREWORKS.from - index * FIREWORKS.every) / FIREWORKS.lasting
    if (burnt <= 0 || burnt >= 1) continue
    const x = ((index % 2 ? 1 : -1) * (0.4 + chance(index) * 0.5)) / room
    const y = (0.28 + chance(index, 1) * 0.3) * room
    drawFirework(brush, x, index % 3 ? y : -y - 0.1, (0.18 + chance(index, 2) * 0.1) * room, index, burnt)
  }
}

/** Over the island, or in calm over the dimmed board, magpies bridge the River of Heaven, and the two stars meet. */
export const victory = (onlooker: Onlooker): Effect[] => [
  {
    seconds: VICTORY_SECONDS,
    draw(paint, age, calm) {
      const brush = screenBrush(paint, onlooker, age)
      brush('square', '#171048', 0, 0, 20, 20, 0, calm ? 0.86 : 0.2)
      drawBridge(brush, calm ? 0.85 : age)
      if (!calm) drawFireworks(brush, age, onlooker.lens)
    },
  },
]

/** The light goes out, and the wishes fall from the bamboo as ash and embers. */
export const defeat = (onlooker: Onlooker): Effect[] => [
  {
    seconds: 3,
    draw(paint, age, calm) {
      const brush = screenBrush(paint, onlooker, age)
      brush('square', '#240818', 0, 0, 20, 20, 0, 0.62 * easeOut(age))
      for (let index = 0; index < WISHES && !calm; index++) {
        const sway = Math.sin(age * 9 + index)
        const [x, y] = [chance(index) * 2.6 - 1.3 + sway * 0.04, chance(index, 1) * 3 - 1 - age * 0.9]
        brush('square', index % 3 ? PALETTE.stone : PALETTE.hazard, x, y, 0.02, 0.06, sway * 0.7, 1 - age)
      }
    },
  },
]
