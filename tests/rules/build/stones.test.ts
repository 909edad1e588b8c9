import { expect, test } from 'vitest'
import { drawGem } from '../../../src/rules/build/stones'
import { aRun, type TestRun } from '../../support/aRun'

const fiveKinds = (run: TestRun, r: number) =>
  [0, 1, 2, 3, 4]
    .reduce((built, q) => built.place(q, r), run)
    .run.board.towers.slice(-5)
    .map(({ kind }) => kind)

test.each([0, 5000])('the six plain gems weigh 10 each, and DE, NI and NU 8, at %i experience', (experience) => {
  const { player } = aRun().player({ experience }).run
  const counts: Record<string, number> = {}
  for (let slice = 0; slice < 84; slice++) {
    const kind = drawGem(player, () => (slice + 0.5) / 84)
    counts[kind] = (counts[kind] ?? 0) + 1
  }
  expect(counts).toEqual({ TA: 10, TE: 10, TO: 10, PA: 10, PE: 10, PO: 10, DE: 8, NI: 8, NU: 8 })
})

test('nothing that a player does changes the stones of a round', () => {
  const run = aRun({ mode: 'practice' }).barren().player({ invulnerable: true })
  const busy = run
    .atWave(3)
    .source(0, 0)
    .place(1, 0)
    .play({ type: 'conjure', kind: 'RANDOM', at: { q: 0, r: 1, z: 0 } })
    .fightWave()
  expect(fiveKinds(busy, 5)).toEqual(fiveKinds(run.atWave(4), -5))
})

test('stones differ by slot, by wave and by seed', () => {
  const rounds = [aRun().atWave(4), aRun().atWave(5), aRun({ seed: 'other' }).atWave(4)].map((run) => fiveKinds(run, 0))
  expect(new Set(rounds.map(String)).size).toBe(3)
  expect(new Set(rounds[0]).size).toBeGreaterThan(1)
})
