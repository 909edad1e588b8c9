// Plants and ornaments that several scenes share. Glass stands in for what is green, since it stays put.
import { lerp, sin } from '../../lib/maths'
import { curve, type Easel, type Ink, type Spot } from './Easel'

/** Small bumps for a skyline, between about −1 and 1. */
export const rough = (x: number): number => 0.6 * sin(x * 0.21) + 0.3 * sin(x * 0.53 + 1) + 0.2 * sin(x * 1.3)

export function fir(easel: Easel, [x, y]: Spot, height: number, needles: Ink): void {
  const tier = Math.max(4, Math.round(height / 5))
  const reachAt = (down: number): number => 0.16 * down + 0.55 * (down % tier)
  const tip = Math.round(y + height)
  const middle = Math.round(x)
  easel.box('wood', [x - 1, y - 3], [x + (height > 24 ? 1 : 0), y + height / 3])
  easel.box(
    (across, up) => Math.abs(across - middle) <= reachAt(tip - up) && needles,
    [x - height / 2, y + height * 0.22],
    [x + height / 2, tip],
  )
}

/** `lean` is how far its tip bends to the right. */
export function bamboo(easel: Easel, [x, y]: Spot, height: number, lean: number): void {
  const joints = curve(Math.round(height / 11), (share) => [x + lean * share * share, y + height * share])
  easel.line('glass', joints, 0.5)
  joints.forEach(([jointX, jointY], index) => {
    easel.box('metal', [jointX - 1, jointY], [jointX + 1, jointY])
    if (index < joints.length / 3) return
    const way = index % 2 ? 1 : -1
    for (const [reach, droop] of [
      [13, 1],
      [10, 7],
      [-6, 0],
    ] as const)
      easel.line(
        'glass',
        curve(4, (share) => [jointX + way * reach * share, jointY + 9 * share - (6 + droop) * share * share]),
      )
  })
}

/** A glass globe with a Clone of fire in it. It grows hot, so hang it from metal. */
export function lantern(easel: Easel, [atX, atY]: Spot): void {
  const [x, y] = [Math.round(atX), Math.round(atY)]
  const halves = [2, 3, 4, 4, 4, 4, 4, 3, 2]
  halves.forEach((half, row) => {
    easel.box('glass', [x - half, y - 2 - row], [x + half, y - 2 - row])
    if (half > 2) easel.box('fire', [x - half + 1, y - 2 - row], [x + half - 1, y - 2 - row])
  })
  for (const cap of [y - 1, y - 11]) easel.box('metal', [x - 2, cap], [x + 2, cap])
  for (const wick of [-1, 1]) easel.source('fire', [x + wick, y - 8])
}

/** A lantern on a post, under a little roof. */
export function gardenLamp(easel: Easel, [x, y]: Spot): void {
  easel.box('glass', [x - 1, y], [x + 1, y + 8])
  easel.box('metal', [x - 3, y - 1], [x + 3, y + 1])
  lantern(easel, [x, y + 20])
  for (const [row, half] of [7, 5, 3, 1].entries())
    easel.box('metal', [x - half, y + 19 + row], [x + half, y + 19 + row])
}

/** A rope that sags between two spots. */
export const sagging =
  ([x, y]: Spot, [toX, toY]: Spot, sag: number) =>
  (share: number): Spot => [lerp(x, toX, share), lerp(y, toY, share) - 4 * sag * share * (1 - share)]

/** Void just above a level at both ends of the world, which takes whatever rises past it. */
export function drains(easel: Easel, level: number, ends = [easel.left, easel.right]): void {
  for (const x of ends) easel.box('void', [x - 2, level + 2], [x + 2, level + 3])
}

/** Void along the ceiling, or steam would pile up under it. */
export function vents(easel: Easel): void {
  easel.box((x) => x % 12 === 0 && 'void', [easel.left, easel.top], [easel.right, easel.top])
}

/** A half-round glass bowl below `rim`, with layers in it from the top down. */
export function bowl(easel: Easel, rim: Spot, radius: number, layers: readonly Ink[]): void {
  const [x, y] = [Math.round(rim[0]), Math.round(rim[1])]
  easel.box(
    (across, up) => {
      const out = Math.sqrt((across - x) * (across - x) + (up - y) * (up - y))
      if (out >= radius) return false
      return out > radius - 2.2 ? 'glass' : layers[Math.floor((layers.length * (y - up)) / (radius - 1))]!
    },
    [x - radius, y - radius],
    [x + radius, y],
  )
}
