import assert from 'node:assert/strict'
import { SandHost } from '../../../src/client/features/sand/engine/SandHost'
import { pick } from '../../../src/lib/random'
import { ID } from '../../../src/sand/cell'
import { EXAMPLE_IDS } from '../../../src/sand/examples/examples'
import { ACCEPTED, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

const TICKS = 30

const idOf = (cell: number): number => cell & ID

function example(id: (typeof EXAMPLE_IDS)[number]): string {
  const host = new SandHost()
  host.openExample(id, 48, 32)
  host.play({ strokes: [], ticks: TICKS })
  return host.file(id)
}

/** Stepped, drawn, probed, and saved. */
export function sand(): Format {
  const samples = [fixtures('sand-v1'), EXAMPLE_IDS.map(example)]
  return {
    mutant: (random) => mutated(pick(random, pick(random, samples)), random),
    take(text) {
      const host = new SandHost()
      const opened = host.openFile(text)
      if ('problem' in opened) return opened.problem.code
      host.play({ strokes: [], ticks: TICKS, probeAt: { x: 0, y: 0 } })
      const { cells, heat } = host.scene()
      assert(heat.every(Number.isFinite), 'A temperature is not a number')
      assert.deepEqual(host.openFile(host.file(opened.name)), opened)
      assert.deepEqual(host.scene().cells.map(idOf), cells.map(idOf))
      return ACCEPTED
    },
  }
}
