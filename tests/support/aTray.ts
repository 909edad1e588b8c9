import { dab } from '../../src/sand/brush'
import { probe } from '../../src/sand/probe'
import { step } from '../../src/sand/step'
import { wakeWorld } from '../../src/sand/sweep'
import { createWorld, discoveriesOf, indexOf } from '../../src/sand/world'

const SIGNS = {
  '#': 'stone',
  ':': 'sand',
  W: 'wood',
  M: 'metal',
  I: 'ice',
  G: 'glass',
  '~': 'water',
  o: 'oil',
  L: 'lava',
  m: 'moltenMetal',
  s: 'steam',
  k: 'smoke',
  F: 'fire',
  '*': 'spark',
  E: 'electricity',
  C: 'clone',
  V: 'void',
}
const signOf = (element) => Object.keys(SIGNS).find((sign) => SIGNS[sign] === element) ?? '.'

/** A small sand world to set up and watch. */
export class Tray {
  world

  constructor(width, height, seed = 1) {
    this.world = createWorld(width, height, seed)
  }

  fill(element, x, y, width = 1, height = 1, volts = undefined) {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++)
        dab(this.world, { type: 'element', element, volts }, column, row)
    return this
  }

  erase(x, y, width = 1, height = 1) {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) dab(this.world, { type: 'eraser' }, column, row)
    return this
  }

  /** Sets the temperature of every particle of an element. */
  warm(element, degrees) {
    for (const { x, y } of this.all(element)) this.world.heat[indexOf(this.world, x, y)] = degrees
    wakeWorld(this.world)
    return this
  }

  run(ticks, beforeEach?: (tray: Tray) => unknown) {
    for (let left = ticks; left > 0; left--) {
      beforeEach?.(this)
      step(this.world)
    }
    return this
  }

  /** The ticks that it takes for something to come true, or Infinity. */
  until(isDone: (tray: Tray) => boolean, most = 3000) {
    for (let ticks = 0; ticks <= most; ticks++, this.run(1)) if (isDone(this)) return ticks
    return Infinity
  }

  at = (x, y) => probe(this.world, x, y)

  /** Every particle, or those of one element. */
  all(element = undefined) {
    const { width, height } = this.world
    const found = []
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const reading = this.at(x, y)
        if (reading.element && (!element || reading.element === element)) found.push({ x, y, ...reading })
      }
    return found
  }

  count = (element) => this.all(element).length
  found = () => discoveriesOf(this.world)

  /** How many particles each column holds. */
  columns(element = undefined) {
    const heights = Array(this.world.width).fill(0)
    for (const { x } of this.all(element)) heights[x]++
    return heights
  }

  picture() {
    const { width, height } = this.world
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => signOf(this.at(x, y).element)).join(''),
    )
  }
}

/** A tray from rows of signs; a dot is air. */
export function aTray(rows: string[], seed = 1) {
  const tray = new Tray(rows[0].length, rows.length, seed)
  rows.forEach((row, y) => [...row].forEach((sign, x) => sign !== '.' && tray.fill(SIGNS[sign], x, y)))
  return tray
}
