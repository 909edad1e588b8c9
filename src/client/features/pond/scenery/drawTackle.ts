import { lerp } from '../../../../lib/maths'
import { rodPath, tipOf } from '../rods/RodArt'
import { HANDS } from './Keeper'
import { units } from './Layer'
import type { Pose } from './pose'
import type { Point, Stage } from './stage'

const KEEPER_SIZE = 1.12
/** The line that hangs from the tip between casts. */
const DANGLE = 52

function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) }
}

function rodTip({ bend, rod, lean }: Pose, seat: Point): Point {
  const fromHands = turned(tipOf(bend), rod)
  const { x, y } = turned({ x: fromHands.x + HANDS.x, y: fromHands.y + HANDS.y }, lean)
  return { x: seat.x + x * KEEPER_SIZE, y: seat.y + y * KEEPER_SIZE }
}

/** Gives a function that puts the `data-part` elements under `root` into a pose. */
export function tackleDrawer(root: Element, { seat }: Stage): (pose: Pose) => void {
  const part = (name: string): SVGElement | null => root.querySelector(`[data-part=${name}]`)
  const [keeper, rod, pole, line, float, bobber, fish] = [
    'keeper',
    'rod',
    'pole',
    'line',
    'float',
    'bobber',
    'fish',
  ].map(part)

  return (pose) => {
    const tip = rodTip(pose, seat)
    const x = lerp(tip.x, pose.x, pose.out)
    const y = lerp(tip.y + DANGLE, pose.y, pose.out) - pose.aloft * 0.8
    keeper?.setAttribute('transform', `translate(${seat.x} ${seat.y}) scale(${KEEPER_SIZE}) rotate(${pose.lean})`)
    rod?.setAttribute('transform', `translate(${HANDS.x} ${HANDS.y}) rotate(${pose.rod})`)
    pole?.setAttribute('d', rodPath(pose.bend))
    const end = y - 20 + Math.min(pose.sunk, 1) * 20
    line?.setAttribute('d', `M${tip.x} ${tip.y}Q${(tip.x + x) / 2} ${(tip.y + end) / 2 + pose.sag} ${x} ${end}`)
    float?.setAttribute('transform', `translate(${x} ${y})`)
    bobber?.setAttribute('transform', `translate(0 ${pose.sunk * 16 - (1 - pose.out) * 9})`)
    fish?.style.setProperty('opacity', pose.seen.toFixed(2))
    fish?.style.setProperty(
      'transform',
      `translate(${units(pose.x + pose.apart + 26)}, ${units(pose.y + 20 - pose.aloft)}) scaleX(${pose.facing}) rotate(${pose.pitch}deg)`,
    )
  }
}
