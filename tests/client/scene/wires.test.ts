import { expect, test } from 'vitest'
import { wiresOf } from '../../../src/client/scene/board/wires'
import { hex } from '../../../src/lib/hex'
import { suppliesOf } from '../../../src/rules/energy/supply'
import type { Link, Tower } from '../../../src/rules/run'

const miner = (id: number, q: number): Tower => ({
  id,
  kind: 'MINER',
  quality: 1,
  at: hex(q, 0),
  fresh: false,
  damage: 0,
  kills: 0,
})

function wireWith(reserve: number) {
  const links: Link[] = [[0, 1]]
  const network = {
    towers: [miner(0, 3), miner(1, 0)],
    links,
    ore: [{ at: hex(0, 0), vein: 'centre' as const, capacity: 9, reserve }],
  }
  return wiresOf(network, suppliesOf(network))[0]
}

test('a wire runs away from the source, whichever end was built first', () => {
  expect(wireWith(9)).toMatchObject({ from: { x: 0 }, live: true, over: [hex(1, 0), hex(2, 0)] })
})

test('a wire with no ore behind it is dead', () => {
  expect(wireWith(0)).toMatchObject({ live: false })
})
