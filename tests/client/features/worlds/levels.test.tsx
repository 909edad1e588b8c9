import { screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { cursorAfter, directionsOf } from '../../../../src/client/features/control/keyboardCursor'
import { TOWERS } from '../../../../src/content/towers'
import { centreOf, hex, hexKey, ORIGIN, stepFrom, turned, type Hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import { aRun } from '../../../support/aRun'
import { openRun, run } from '../../support/app'
import { mine } from '../../support/games'
import { advice, button, fact, press, user } from '../../support/player'
import { scene } from '../../support/Scene'
import { above, bank, cavern, pick, point, river, treasure } from './worlds'

const SWITCH = /^Floor:/
const [UP, ...OTHER_ARROWS] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
]

describe('the switch', () => {
  test.each([
    [river, ['High 1', 'Ground 0', 'Below -1', 'Floors undefined']],
    [cavern, ['Ground 0', 'Below -1', 'Floors undefined']],
  ])('goes through the levels that the map has', async (built, states) => {
    await openRun(built)
    for (const state of states) {
      await press(SWITCH)
      expect(`${button(SWITCH).textContent} ${scene().level}`).toBe(state)
    }
  })

  test('is not on Meadow', async () => {
    await openRun(mine)
    await user.keyboard('8')
    expect([screen.queryByRole('button', { name: SWITCH }), scene().level]).toEqual([null, undefined])
  })

  test('takes the cursor from the deck to the bank, and outlasts a stone', async () => {
    await openRun(river)
    point(above(bank))
    expect(advice()).toHaveTextContent(/^High ground · /)
    await user.keyboard('88')
    expect(advice()).toHaveTextContent(/^Ground · /)
    await user.keyboard('{Enter}')
    expect([run().board.towers[0]?.at, scene().level]).toEqual([bank, 0])
  })

  test('the narrator names the level, and what lies on it', async () => {
    await openRun(cavern)
    await user.keyboard('9[BracketRight]')
    const cursor = await screen.findByRole('log', { name: 'Under the cursor' })
    expect(cursor).toHaveTextContent(/^The treasure.* Underground\.$/)
    await user.keyboard('{Enter}8')
    expect(await screen.findByText('Floor: Ground')).toBeInTheDocument()
    expect(screen.getByText(`The keeper has moved. Hex ${treasure.q}, ${treasure.r}. Underground.`)).toBeInTheDocument()
  })
})

describe('the cursor', () => {
  test.each([0, 1, 2, 3, 4, 5])('goes straight up with the camera turned by %i sixths', (sixths) => {
    const locate = (at: Hex) => centreOf(turned(at, sixths))
    let at = ORIGIN
    for (let step = 0; step < 6; step++) at = stepFrom(at, required(directionsOf(UP, at, locate)[0]))
    expect(locate(at)).toEqual(centreOf(hex(3, -6)))
  })

  test.each(['cavern', 'river'] as const)('reaches every tile of %s', (world) => {
    for (const seed of ['a', 'b', 'c']) {
      const { map } = aRun({ seed, world }).run.board
      const reached = new Map([[hexKey(ORIGIN), ORIGIN]])
      for (const at of reached.values()) {
        for (const directions of [UP, ...OTHER_ARROWS].map((arrow) => directionsOf(arrow, at, centreOf))) {
          for (const next of [-1, 0, 1].map((z) => cursorAfter(map, at, directions, z))) reached.set(hexKey(next), next)
        }
      }
      expect(map.tiles.filter((at) => !reached.has(hexKey(at)))).toEqual([])
    }
  })

  test('goes down a mouth, unless the ground is chosen', () => {
    const { map } = cavern.run.board
    const { low, high } = required(map.terrain?.stairs[0])
    const inwards = [hex(low.q - high.q, low.r - high.r)]
    expect([undefined, 0].map((level) => cursorAfter(map, high, inwards, level))).toEqual([low, above(low)])
  })

  test.each([
    ['water', river],
    ['crags', cavern],
  ])('jumps over %s', (kind, built) => {
    const { map } = built.run.board
    const gaps = map.terrain?.features.flatMap((feature) => (feature.kind === kind ? feature.hexes : [])) ?? []
    const way = hex(1, 0)
    const isOpen = ({ q, r }: Hex) => map.tiles.some((at) => at.q === q && at.r === r)
    const gap = required(
      gaps.find((at) => !isOpen(at) && isOpen(stepFrom(at, way, -1)) && isOpen(stepFrom(at, way, 2))),
    )
    expect(cursorAfter(map, stepFrom(gap, way, -1), [way], undefined).q).toBeGreaterThan(gap.q)
  })
})

test('a tower on high ground shows its longer range, and why', async () => {
  const at = above(bank)
  const { range } = TOWERS.TA
  await openRun(river.tower('TA', 3, 3).set(3, 3, { at }))
  pick(at)
  expect(scene().marks.range).toMatchObject({ at, radius: range + 1, underground: undefined })
  expect(fact('Range', document.body)).toEqual([`${range + 1} hexes`, `${range} + 1 for high ground`])
})

test("the Volcano's range reaches underground", async () => {
  await openRun(cavern.tower('VOLCANO', 1, 1))
  pick(hex(1, 1))
  expect(scene().marks.range).toMatchObject({ radius: TOWERS.VOLCANO.range, underground: true })
  expect(screen.getByText(/reaches into tunnels/)).toBeInTheDocument()
})

test('the start of a wave shows every level again', async () => {
  await openRun(river.endBuild())
  await user.keyboard('8')
  expect(scene().level).toBe(1)
  await press('Start wave 1')
  expect(scene().level).toBeUndefined()
})
