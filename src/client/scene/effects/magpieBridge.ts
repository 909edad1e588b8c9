import { clamp, lerp } from '../../../lib/maths'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import type { Brush } from './brush'
import { easeOut } from './effect'

const [MAGPIES, STARS] = [12, 280]
const SPAN = 0.8
const [PLUMAGE, SHEEN] = ['#0c1030', '#3f7cf0']

const stage = (age: number, from: number, to: number): number => clamp((age - from) / (to - from), 0, 1)

/** The bridge's height, from one bank at −1 to the other at 1. */
const archAt = (along: number): number => 0.04 - 0.28 * along * along

function drawRiver(brush: Brush, age: number): void {
  brush('glow', '#7a5ce8', 0, 0, 2.6, 6, -0.3, 0.4)
  brush('glow', '#b8d4ff', 0, 0, 0.9, 5, -0.3, 0.28)
  for (let star = 0; star < STARS; star++) {
    const y = chance(star) * 4 - 2
    const x = y * 0.3 + (chance(star, 1) * 2 - 1) ** 3 * 1.4
    brush(
      'spark',
      PALETTE.paper,
      x,
      y,
      0.02 + chance(star, 2) ** 3 * 0.06,
      undefined,
      0,
      0.7 + Math.sin(age * 20 + star) * 0.3,
    )
  }
}

/** Cut from paper, in profile. It faces right at a `facing` of 1, and left at −1. */
function drawMagpie(brush: Brush, x: number, y: number, facing: number, beat: number): void {
  const feather = (colour: string, dx: number, dy: number, length: number, width: number, angle: number): void =>
    brush('disc', colour, x + dx * facing, y + dy, length, width, angle * facing)
  const wing = (colour: string, angle: number, from: number, length: number, width: number): void =>
    feather(colour, -Math.cos(angle) * from, 0.008 + Math.sin(angle) * from, length, width, -angle)

  wing(PLUMAGE, 1.5 + beat * 0.45, 0.045, 0.11, 0.036)
  feather(SHEEN, -0.07, -0.014, 0.1, 0.02, 0.25)
  feather(PLUMAGE, 0, 0, 0.1, 0.056, 0.2)
  feather(PALETTE.white, -0.002, -0.01, 0.064, 0.032, 0.2)
  feather(PALETTE.brass, 0.066, 0.017, 0.036, 0.011, 0)
  feather(PLUMAGE, 0.042, 0.018, 0.042, 0.042, 0)
  feather(PALETTE.white, 0.048, 0.022, 0.009, 0.009, 0)
  wing(SHEEN, 0.85 + beat * 0.55, 0.048, 0.12, 0.042)
  wing(PALETTE.white, 0.85 + beat * 0.55, 0.074, 0.056, 0.022)
}

/** The legend, from an `age` of 0 to 1: the birds gather, then the Weaver and the Cowherd cross to each other. */
export function drawBridge(brush: Brush, age: number): void {
  drawRiver(brush, age)
  for (let bird = 0; bird < MAGPIES; bird++) {
    const along = (bird / (MAGPIES - 1)) * 2 - 1
    brush('glow', PALETTE.flame, along * SPAN, archAt(along), 0.5, 0.4, 0, stage(age, 0.15, 0.4) * 0.6)
  }
  for (let bird = 0; bird < MAGPIES; bird++) {
    const along = (bird / (MAGPIES - 1)) * 2 - 1
    const [facing, away] = [along > 0 ? -1 : 1, 1 - easeOut(stage(age - chance(bird) * 0.1, 0, 0.35))]
    const y = archAt(along) + away * (chance(bird, 1) * 1.6 - 1)
    drawMagpie(brush, along * SPAN - facing * away * 1.5, y, facing, Math.sin(age * 55 + bird * 0.9))
  }

  const [apart, met] = [lerp(1, 0.08, stage(age, 0.25, 0.62)), easeOut(stage(age, 0.6, 0.9))]
  brush('glow', PALETTE.flame, 0, archAt(0) + 0.2, met * 1.1, undefined, 0, 0.6)
  brush('ripple', PALETTE.flame, 0, archAt(0) + 0.2, met * 1.6, undefined, 0, 1 - met)
  for (const side of [-1, 1]) {
    const [x, y, colour] = [side * apart * SPAN, archAt(apart) + 0.2, side < 0 ? '#ff9fd0' : '#7fe3ff']
    brush('glow', colour, x, y, 0.45)
    brush('spark', colour, x, y, 0.28, undefined, Math.PI / 4)
    brush('spark', PALETTE.white, x, y, 0.36 + met * 0.14)
  }
}
