import { CAST, type Move } from '../../../../content/angling'
import { lerp } from '../../../../lib/maths'
import { isNibbling, type Cast } from '../../../../rules/fishing/cast'
import { STEPS_PER_SECOND } from '../../../../rules/fishing/fight'
import type { Stage } from './stage'

/** All that moves with the cast. Angles are in degrees. */
const AT_REST = {
  lean: 0,
  rod: -50,
  bend: 0.08,
  /** From the float hanging at the rod's tip, at 0, to its place on the water. */
  out: 0,
  x: 0,
  y: 0,
  sunk: 0,
  sag: 0,
  /** How well the fish is seen, how far its mouth is from the float, and which way it faces: 1 is away. */
  seen: 0,
  apart: 90,
  facing: -1,
  pitch: 0,
  aloft: 0,
}
export type Pose = typeof AT_REST

/** How the fish acts out a move: how far it takes the float, and how hard it thrashes. */
const ACTS: Record<Move, { reach: number; thrash: number; facing: number }> = {
  rest: { reach: 0, thrash: 0, facing: -1 },
  gather: { reach: -8, thrash: 10, facing: 1 },
  lean: { reach: 16, thrash: 2, facing: 1 },
  tug: { reach: 30, thrash: 12, facing: 1 },
  run: { reach: 52, thrash: 7, facing: 1 },
  rush: { reach: -30, thrash: 3, facing: -1 },
  leap: { reach: -6, thrash: 0, facing: -1 },
}

const LEAP_STEPS = 0.8 * STEPS_PER_SECOND
const WIND_UP = 0.3

function fighting({ fight, held }: Cast, { spot, seat }: Stage, time: number): Partial<Pose> {
  const { tension, progress, move, stepsLeftInMove } = fight
  const { reach, thrash, facing } = ACTS[move]
  const leap = move === 'leap' ? Math.PI * (1 - stepsLeftInMove / LEAP_STEPS) : undefined
  return {
    lean: held ? -9 : -1,
    rod: (held ? -66 : -52) + Math.sin(time * 40) * fight.strain * 4,
    bend: 0.1 + tension * 0.85,
    x: lerp(spot.x, seat.x + 125, progress) + reach,
    y: lerp(spot.y, Math.min(seat.y + 22, spot.y + 28), progress * progress) + Math.sin(time * 1.7) * 6,
    sunk: tension * 0.9,
    sag: Math.max(0, 0.45 - tension) * 130,
    seen: leap === undefined ? 0.7 : 1,
    apart: 0,
    facing,
    pitch: leap === undefined ? Math.sin(time * 26) * thrash : -Math.cos(leap) * 55,
    aloft: leap === undefined ? 0 : Math.sin(leap) * 75,
  }
}

function changesOf(cast: Cast, stage: Stage, time: number): Partial<Pose> {
  const seconds = cast.steps / STEPS_PER_SECOND
  const afloat = { out: 1, rod: -36, sag: 26 }
  switch (cast.phase) {
    case 'flying': {
      if (seconds < WIND_UP) return { rod: -118, bend: -0.3, lean: -10 }
      const flown = (seconds - WIND_UP) / (CAST.flight - WIND_UP)
      return {
        rod: -26,
        bend: 0.2,
        lean: 7,
        out: Math.min(1, flown * 1.3),
        y: stage.spot.y - 150 * (1 - flown * flown),
        sag: -30,
      }
    }
    case 'waiting': {
      const nibbling = isNibbling(cast)
      const sunk = nibbling ? 0.2 + Math.sin(time * 50) * 0.3 : Math.sin(time * 2.4) * 0.07
      return {
        ...afloat,
        sunk,
        seen: Math.min(0.45, seconds * 0.4),
        apart: nibbling ? 0 : Math.max(20, 70 - seconds * 45),
      }
    }
    case 'biting':
      return { ...afloat, lean: 6, bend: 0.5, sunk: 1.3, sag: 0, seen: 0.7, apart: 0, pitch: Math.sin(time * 26) * 9 }
    case 'fighting':
      return { out: 1, ...fighting(cast, stage, time) }
    default:
      return seconds < 0.35 ? { rod: -80, bend: -0.2, lean: -12, facing: 1 } : { facing: 1 }
  }
}

/** What the keeper, the rod, the float and the fish are moving toward. */
export const poseOf = (cast: Cast | undefined, stage: Stage, time: number): Pose => ({
  ...AT_REST,
  ...stage.spot,
  ...(cast && changesOf(cast, stage, time)),
})

/** The share of the way that is left shrinks by e this many times a second. */
const BRISKNESS: Partial<Pose> = { x: 5, apart: 7, seen: 6, sunk: 30, pitch: 30, aloft: 30 }

const UNSEEN = 0.001

/** Tells whether anything had to move. */
export function easeToward(pose: Pose, goal: Pose, seconds: number): boolean {
  const moving = (Object.keys(pose) as (keyof Pose)[]).filter((key) => Math.abs(goal[key] - pose[key]) > UNSEEN)
  for (const key of moving) pose[key] = lerp(goal[key], pose[key], Math.exp(-seconds * (BRISKNESS[key] ?? 14)))
  return moving.length > 0
}
