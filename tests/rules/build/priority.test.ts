import { expect, test } from 'vitest'
import type { Priority } from '../../../src/content/attacks'
import type { TowerKind } from '../../../src/content/towers'
import { hex } from '../../../src/lib/hex'
import { aField } from '../../support/aField'
import { aRun } from '../../support/aRun'

const SET_FIRST = { type: 'setPriority', at: hex(1, 0), priority: 'first' } as const

/** Which of four enemies the first shot is for: 0 is the nearest, 1 walks, 2 is the strongest and 3 the weakest. */
function aimOf(kind: TowerKind, priority: Priority): number[] | undefined {
  const fight = aField()
    .source(0, 0)
    .tower(kind, 1, 0)
    .set(1, 0, { priority })
    .enemy('NORMAL', 2, 0, { health: 500 })
    .enemy('NORMAL', 1, 2, { health: 600, via: [[1, 9]] })
    .enemy('NORMAL', 4, 0, { health: 900 })
    .enemy('NORMAL', 1, -3, { health: 200 })
    .enemy('NORMAL', 9, 0, { health: 9000 })
    .fight()
  const [shot] = fight.ticks(1).events('shot')
  return shot?.targets.map(({ id }) => id)
}

test.each([
  ['nearest', [0, 1]],
  ['first', [1, 0]],
  ['strongest', [2, 1]],
  ['weakest', [3, 0]],
] as const)('a tower set to %s picks that enemy in its range, and a split tower the best two', (priority, best) => {
  for (const kind of ['TO', 'TA', 'SILVER', 'MIRROR'] as const) expect(aimOf(kind, priority)).toEqual([best[0]])
  expect(aimOf('PO', priority)).toEqual(best)
})

test('a priority is the nearest until it is set, and then lasts', () => {
  const run = aRun().tower('TO', 1, 0)
  expect(run.towerAt(1, 0).priority).toBe('nearest')
  expect(run.play(SET_FIRST).skipWave().towerAt(1, 0).priority).toBe('first')
})

test.each(['DE', 'VOLCANO', 'LIGHTHOUSE', 'BELL', 'MINER', 'WALL'] as const)('%s has nobody to prefer', (kind) => {
  expect(aRun().tower(kind, 1, 0).refusalOf(SET_FIRST)).toEqual({ code: 'noTargets' })
})

test('nor has an empty hex', () => {
  expect(aRun().refusalOf(SET_FIRST)).toEqual({ code: 'noTower' })
})
