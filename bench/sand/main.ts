import { cpus } from 'node:os'
import { frameOf } from '../../src/sand/frame'
import { step } from '../../src/sand/step'
import { isSettled } from '../../src/sand/sweep'
import { print } from '../finding'
import { timed } from '../timed'
import { blaze, falling, settled, sorting, type Trial } from './scenes'

const SIDES = [300, 512, 1024]
const SCENES = {
  'Falling sand and water': falling,
  'Sand sinking through water': sorting,
  'Fire with lava': blaze,
  Settled: settled,
}
const TICKS = { warmUp: 30, timed: 60 }
const ROUNDS = 3

function run({ world, tend }: Trial, ticks: number): void {
  for (let left = ticks; left > 0; left--) {
    tend?.()
    step(world)
  }
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN

/** Milliseconds a tick, each round on a new world. */
function costOf(create: () => Trial): number {
  const round = (): number => {
    const trial = create()
    run(trial, TICKS.warmUp)
    const ticks = isSettled(trial.world) ? 20_000 : TICKS.timed
    return (1000 * timed(() => run(trial, ticks))[1]) / ticks
  }
  return median(Array.from({ length: ROUNDS }, round))
}

/** Bytes of heap that a tick takes, once the engine has compiled it. */
function garbageOf(trial: Trial, ticks = 200): number {
  run(trial, TICKS.warmUp)
  globalThis.gc?.()
  const before = process.memoryUsage().heapUsed
  run({ world: trial.world }, ticks)
  return (process.memoryUsage().heapUsed - before) / ticks
}

console.log(
  `Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}\nTicks a second of processor time:`,
)
// All scenes run before any is timed, as in real play, so that none gets code compiled for itself alone.
for (const create of Object.values(SCENES)) run(create(128), 300)
const table = Object.entries(SCENES).map(
  ([name, create]) =>
    [name, Object.fromEntries(SIDES.map((side) => [side, Math.round(1000 / costOf(() => create(side)))]))] as const,
)
console.table(Object.fromEntries(table))

const moving = costOf(() => falling(512))
const rest = costOf(() => settled(512)) / moving
const shares = [1 / 8, 1 / 4, 1 / 2, 1]
const each = shares.map((share) => (1e6 * costOf(() => falling(512, share))) / ((512 * 512 * share) / 2))
const garbage = garbageOf(blaze(300))
const { world } = blaze(512)
const { pixels } = frameOf(world)
const frame = median(Array.from({ length: 21 }, () => 1000 * timed(() => frameOf(world, pixels))[1]))

print({
  name: '512×512, half full and moving',
  result: `${Math.round(1000 / moving)} ticks a second`,
  target: '60 or more',
  met: moving <= 1000 / 60,
})
print({ name: 'Settled against moving', result: `${(100 * rest).toFixed(3)}%`, target: 'under 5%', met: rest < 0.05 })
print({
  name: 'A moving particle, with 1/8, 1/4, 1/2 and all of the width moving',
  result: `${each.map((cost) => cost.toFixed(1)).join(', ')} ns`,
  target: 'within 1.5 times of each other',
  met: Math.max(...each) < 1.5 * Math.min(...each),
})
print({
  name: 'Heap taken by a tick of fire with lava at 300×300',
  result: `${garbage.toFixed(0)} bytes`,
  target: 'under 100',
  met: Math.abs(garbage) < 100,
})
console.log(`Turning 512×512 into a frame: ${frame.toFixed(2)} ms`)
