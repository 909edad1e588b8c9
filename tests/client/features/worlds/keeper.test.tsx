import { act, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { isWayEvent } from '../../../../src/client/scene/keeper/wayEvents'
import { KEEPER } from '../../../../src/content/worlds'
import { centreOf, hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import type { RunEvent } from '../../../../src/rules/commands'
import { stepsFrom } from '../../../../src/rules/map/grid'
import { aRun } from '../../../support/aRun'
import { openRun, run, state } from '../../support/app'
import { mine } from '../../support/games'
import { advice, button, press, user } from '../../support/player'
import { camera, scene } from '../../support/Scene'
import { above, cavern, crag, keeper, pick, point, river, treasure, tunnels } from './worlds'

const { start } = KEEPER
const WALK = 'Walk the keeper'

describe('by keys', () => {
  test('A and D step along a row, W and S go straight, and the camera follows', async () => {
    await openRun(mine)
    await user.keyboard('[KeyD][KeyD][KeyA]')
    expect(keeper()).toEqual(hex(start.q + 1, start.r))
    const { x } = centreOf(keeper())
    await user.keyboard('[KeyS]'.repeat(4))
    expect(centreOf(keeper())).toEqual({ x, y: centreOf(hex(0, start.r + 4)).y })
    await user.keyboard('[KeyW][KeyW]')
    expect(centreOf(keeper())).toEqual({ x, y: centreOf(hex(0, start.r + 2)).y })
    expect(camera.reveal).toHaveBeenLastCalledWith(keeper())
  })

  test('a held key repeats at a walking pace', async () => {
    await openRun(mine)
    for (const [index, time] of [1000, 1030, 1060, 1200].entries()) {
      const event = new KeyboardEvent('keydown', { code: 'KeyD', repeat: index > 0 })
      fireEvent(window, Object.defineProperty(event, 'timeStamp', { value: time }))
    }
    expect(keeper()).toEqual(hex(start.q + 2, start.r))
  })

  test('the keeper slides past a stone, and is refused where all the way is shut', async () => {
    await openRun(mine.tower('WALL', 0, 4).tower('WALL', 0, 3).tower('WALL', 0, 5).tower('WALL', -1, 6))
    await user.keyboard('[KeyD]')
    expect(keeper()).toEqual(hex(-1, 5))
    await user.keyboard('[KeyD]')
    expect(keeper()).toEqual(hex(-1, 5))
    expect(await screen.findByText("A stone is in the keeper's way.")).toBeVisible()
    expect(scene().marks.cursor).toEqual({ at: hex(0, 5), tone: 'refused' })
    point(hex(3, 3))
    expect(scene().marks.cursor?.at).toEqual(hex(3, 3))
  })

  test('the coast refuses a step', async () => {
    const corner = required(mine.run.board.map.tiles.filter(({ r }) => r === 0).toSorted((a, b) => b.q - a.q)[0])
    await openRun(mine.play({ type: 'walk', at: corner }))
    await user.keyboard('[KeyD]')
    expect(await screen.findByText('The keeper cannot stand there.')).toBeVisible()
    expect(scene().marks.cursor).toEqual({ at: hex(corner.q + 1, 0), tone: 'refused' })
  })

  test('no more than two keys lead through the bent tunnel', async () => {
    const lane = required(tunnels[1]).lanes[0]
    await openRun(cavern.play({ type: 'walk', at: required(lane[0]) }))
    const [from, to] = [centreOf(required(lane[0])), centreOf(required(lane.at(-1)))]
    const keys = [to.x > from.x ? '[KeyD]' : '[KeyA]', to.y > from.y ? '[KeyS]' : '[KeyW]']
    for (let step = 0; step < 8 && keeper().z < 0; step++) await user.keyboard(required(keys[step % 2]))
    const farMouth = required(tunnels[1]).lanes.flatMap((each) => stepsFrom(run().board.map, required(each.at(-1))))
    expect(farMouth.filter(({ z }) => z === 0)).toContainEqual(keeper())
  })
})

describe('in hand', () => {
  test('it shows its way, fetches the treasure from over it, and stays in hand until Escape', async () => {
    await openRun(cavern)
    await user.keyboard('8')
    await press(WALK)
    point(above(treasure))
    const { path = [] } = scene().marks.keeper ?? {}
    expect([path[0], path.at(-1)]).toEqual([start, treasure])
    expect(scene().marks.ghost).toBeUndefined()
    expect(advice()).toHaveTextContent('Underground · The keeper will walk here.')

    pick(above(treasure), { touch: true })
    expect([keeper(), run().player.gold]).toEqual([treasure, cavern.run.player.gold + 50])
    expect(await screen.findByText('Treasure! +50 gold')).toBeVisible()
    expect([button(WALK).ariaPressed, scene().level]).toEqual(['true', 0])
    await user.keyboard('{Escape}')
    expect([scene().marks.keeper, scene().level]).toEqual([undefined, 0])
  })

  test("a pick on the pavilion means its cellar's treasure, unless that level is chosen", async () => {
    const cellar = required(river.run.board.map.terrain).treasure
    const storey = above(above(cellar))
    await openRun(river)
    await user.keyboard('9')
    point(storey)
    expect(scene().marks.cursor).toEqual({ at: cellar, tone: 'allowed' })
    await user.keyboard('8')
    pick(storey)
    expect(keeper()).toEqual(storey)
  })

  test('a tap on the figure takes it, even on Meadow, where the button is only for putting it down', async () => {
    await openRun(mine)
    expect(screen.queryByRole('button', { name: WALK })).toBeNull()
    pick(start, { keeper: true, touch: true })
    pick(hex(0, 0), { touch: true })
    expect(scene().marks.cursor).toEqual({ at: hex(0, 0), tone: 'refused' })
    pick(hex(3, 3), { touch: true })
    expect(keeper()).toEqual(hex(3, 3))
    await press(WALK)
    expect(scene().marks.keeper).toBeUndefined()
  })

  test('the figure does not take the tap that confirms a stone on its hex', async () => {
    await openRun(aRun())
    pick(start, { touch: true })
    pick(start, { touch: true, keeper: true })
    expect(run().board.towers).toMatchObject([{ at: start }])
  })
})

test('a pick underground sends the keeper without the tool, and Classic promises no gold', async () => {
  await openRun(aRun({ seed: 'star129', world: 'cavern' }))
  pick(treasure, { touch: true })
  expect([keeper(), run().phase.stonesPlaced]).toEqual([treasure, 0])
  expect(await screen.findByText('The treasure is found!')).toBeVisible()
})

test.each([
  ['its button', () => press('Do it')],
  ['a click on the ground over it', () => pick(above(treasure))],
])('a hint to fetch the treasure is marked, and followed by %s', async (_, follow) => {
  await openRun(cavern)
  await press('Hint')
  await screen.findByRole('button', { name: 'Do it' })
  expect(scene().marks.hint).toEqual([treasure])
  expect(scene().marks.keeper?.path?.at(-1)).toEqual(treasure)
  await follow()
  expect([keeper(), run().board.towers]).toEqual([treasure, []])
})

test('in hand, the keeper shows the way to the treasure, and refuses a tap on rock or water', async () => {
  await openRun(cavern)
  await press(WALK)
  expect(camera.reveal).toHaveBeenLastCalledWith(cavern.run.board.map.terrain?.treasure)
  pick(crag, { at: undefined, obstacle: crag, touch: true })
  expect(await screen.findByText('The keeper cannot stand there.')).toBeVisible()
  expect(scene().marks.cursor).toEqual({ at: crag, tone: 'refused' })
})

test('the gold, its notice and the achievements wait for the figure, but the run does not', async () => {
  await openRun(cavern)
  const awaited: RunEvent[] = []
  scene().onRunEvent((event) => {
    if (isWayEvent(event)) awaited.push(event)
    scene().onAwait?.([...awaited])
  })
  const gold = screen.getByRole('group', { name: 'Gold' })
  pick(treasure)
  expect([run().player.gold, gold.textContent]).toEqual([50, '0'])
  expect(screen.queryByText('Treasure! +50 gold')).toBeNull()
  expect([state().achievements.toasts, state().achievements.standings.buriedTreasure?.earned]).toEqual([
    [],
    expect.objectContaining({ run: 'test-run' }),
  ])

  act(() => scene().onAwait?.([]))
  expect(await screen.findByText('Treasure! +50 gold')).toBeVisible()
  expect(gold).toHaveTextContent('50')
  expect(state().achievements.toasts).toContain('buriedTreasure')
})
