import { Bench } from 'tinybench'
import { required } from '../src/lib/required'
import type { Command } from '../src/rules/commands'
import { preview } from '../src/rules/preview'
import type { Run } from '../src/rules/run'
import { latencyOf, type Finding } from './finding'

const TARGET_MS = 1

/** Previews a stone on each legal hex in turn. Refusals are quicker, and would flatter the figure. */
export function placementCheck(run: Run): Finding {
  const commands = run.board.map.tiles
    .map((at): Command => ({ type: 'place', at }))
    .filter((command) => !('refusal' in preview(run, command)))

  let turn = 0
  const bench = new Bench({ time: 2000, iterations: commands.length, throws: true })
  const { mean, p99 } = latencyOf(bench, () => void preview(run, required(commands[turn++ % commands.length])))
  return {
    name: 'Placement',
    result: `mean ${mean.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms with the route preview, over ${commands.length} hexes`,
    target: `mean under ${TARGET_MS} ms`,
    met: mean < TARGET_MS,
  }
}
