import { clamp, lerp, sum } from '../../../../lib/maths'
import { between, type Random } from '../../../../lib/random'
import { MANNERS } from './manners'
import { centreOf, gapBetween, roomOf, scaleOf, type Point, type Swimmer, type Water } from './swimmer'

const TURNS_ON_A_WHIM = 0.12
const DASH_SECONDS = [0.5, 1.1] as const
const CURIOUS_SECONDS = 3.5
const ELBOW_ROOM = 1.15
const ELBOW_SPEED = 0.13

/** The same at any frame rate. */
const eased = (from: number, to: number, rate: number, seconds: number): number =>
  lerp(from, to, 1 - Math.exp(-rate * seconds))

function withNewCourse(swimmer: Swimmer, random: Random): Swimmer {
  const manner = MANNERS[swimmer.family]
  const dashes = random() < manner.dashes
  const [least, most] = dashes ? DASH_SECONDS : manner.spell
  const back = swimmer.heading > 0 ? -1 : 1
  return {
    ...swimmer,
    heading: random() < TURNS_ON_A_WHIM ? back : swimmer.heading,
    depth: between(random, ...manner.depth),
    pace: dashes ? manner.dash : manner.cruise * between(random, 0.6, 1.4),
    spell: between(random, least, most),
  }
}

/** It begins a turn while there is still room to finish it. */
function headingOf({ x, heading, speed, family }: Swimmer, across: number): Swimmer['heading'] {
  const margin = Math.min(0.45, (0.01 + (0.5 * speed) / MANNERS[family].agility) / across)
  if (x < margin) return 1
  return x > 1 - margin ? -1 : heading
}

/** Fish pass over and under each other: downward is positive. */
const jostleOf = (swimmer: Swimmer, others: readonly Swimmer[], water: Water): number =>
  sum(
    others.map((other) => {
      const crowding = ELBOW_ROOM - gapBetween(swimmer, other, water)
      return crowding > 0 ? crowding * Math.sign(centreOf(swimmer, water).y - centreOf(other, water).y) : 0
    }),
  )

/** The fish a moment later. */
export function swim(
  before: Swimmer,
  others: readonly Swimmer[],
  water: Water,
  seconds: number,
  random: Random,
): Swimmer {
  const swimmer = before.spell > 0 ? before : withNewCourse(before, random)
  const { agility, weave } = MANNERS[swimmer.family]
  const room = roomOf(swimmer, water)
  const [across, down] = [room.width / scaleOf(water), room.height / scaleOf(water)]

  const heading = headingOf(swimmer, across)
  const facing = clamp(swimmer.facing + heading * agility * 1.4 * seconds, -1, 1)
  const speed = eased(swimmer.speed, swimmer.pace, agility, seconds)
  const toDepth = clamp((swimmer.depth - swimmer.y) * down * 0.6, -speed * 0.45, speed * 0.45)
  const wanted = toDepth + weave * Math.sin(swimmer.phase) + ELBOW_SPEED * jostleOf(swimmer, others, water)
  const leeway = clamp(wanted, -swimmer.y * down, (1 - swimmer.y) * down)
  const sinking = eased(swimmer.sinking, leeway, agility, seconds)
  return {
    ...swimmer,
    x: clamp(swimmer.x + (speed * facing * seconds) / across, 0, 1),
    y: clamp(swimmer.y + (sinking * seconds) / down, 0, 1),
    heading,
    facing,
    speed,
    sinking,
    spell: swimmer.spell - seconds,
    phase: swimmer.phase + 1.3 * seconds,
  }
}

/** It stays where it is, levels out, and finishes its turn. */
export const hover = (swimmer: Swimmer, seconds: number): Swimmer => ({
  ...swimmer,
  facing: clamp(swimmer.facing + swimmer.heading * 4 * seconds, -1, 1),
  speed: eased(swimmer.speed, 0, 6, seconds),
  sinking: eased(swimmer.sinking, 0, 6, seconds),
})

/** It comes to see what stirred the water, though a lurker keeps to the sand. */
export function drawnTo(point: Point, swimmer: Swimmer, water: Water): Swimmer {
  const away = point.x - centreOf(swimmer, water).x
  const { cruise, dash } = MANNERS[swimmer.family]
  return {
    ...swimmer,
    heading: away < 0 ? -1 : 1,
    depth: swimmer.family === 'lurker' ? swimmer.depth : clamp(point.y / water.height, 0, 1),
    pace: clamp(Math.abs(away) / scaleOf(water) / CURIOUS_SECONDS, cruise, dash),
    spell: CURIOUS_SECONDS,
  }
}
