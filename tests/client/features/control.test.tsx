import { fireEvent, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { hex, neighboursOf } from '../../../src/lib/hex'
import { aRun } from '../../support/aRun'
import { linkNames } from '../../support/boards'
import { address, openRun, run } from '../support/app'
import { defended, mine } from '../support/games'
import { advice, button, click, dialog, dialogsClosed, hover, press, tap, user } from '../support/player'
import { camera, scene } from '../support/Scene'

const places = () => run().board.towers.map(({ at }) => at)

describe('placing', () => {
  test('Maze: a stone that would seal the route is refused, with the reason', async () => {
    // Lantern IV is at 12,0, with walls on every side but 13,0.
    const ring = neighboursOf(hex(12, 0)).slice(1)
    const walled = ring.reduce((built, { q, r }) => built.tower('WALL', q, r), aRun())
    await openRun(walled)
    hover(13, 0)
    expect(advice()).toHaveTextContent('That would seal the way to lantern IV.')
    expect(scene().marks).toMatchObject({ cursor: { tone: 'refused' }, cutLeg: [hex(0, 12), hex(12, 0)] })
    click(13, 0)
    expect(screen.getAllByText('That would seal the way to lantern IV.')).toHaveLength(2)
    expect(run()).toEqual(walled.run)
  })

  test('Maze: the change to the route is always shown, to a mouse and to a finger', async () => {
    await openRun(aRun())
    hover(3, 3)
    expect(advice()).toHaveTextContent('Same route')
    // Two legs cross here, and each goes a step further around a stone.
    tap(0, 0)
    expect(advice()).toHaveTextContent('Route +2')
    expect(scene().marks.preview?.route.hexes).toHaveLength(141 + 2)
  })

  test('Input: a finger aims, then confirms by a second tap or the button', async () => {
    await openRun(aRun())
    tap(3, 3)
    tap(4, 3)
    expect(places()).toEqual([])
    expect(scene().marks.ghost).toEqual({ at: hex(4, 3), kind: 'miner' })
    tap(4, 3)
    tap(5, 3)
    await press('Cancel')
    tap(5, 3)
    expect(places()).toEqual([hex(4, 3)])
    await press('Place here')
    expect(places()).toEqual([hex(4, 3), hex(5, 3)])
  })
})

describe('keys', () => {
  test('the arrows move a cursor, and Enter places there', async () => {
    await openRun(aRun().barren().ore(3, 3))
    await user.keyboard('{ArrowRight}{ArrowRight}{Enter}')
    expect(places()).toEqual([hex(4, 3)])
  })

  test('Escape puts down what is in hand, then pauses, then resumes', async () => {
    await openRun(defended)
    await user.keyboard('u{Escape}')
    expect(button('Move a link')).toHaveAttribute('aria-pressed', 'false')
    await user.keyboard('{Escape}')
    expect(dialog('Pause')).toBeVisible()
    await user.keyboard('{Escape}')
    await dialogsClosed()
    expect(address()).toBe('/game')
  })

  test('Input: hotkeys go by the physical key, so a Russian layout works', async () => {
    await openRun(defended)
    fireEvent.keyDown(document.body, { key: 'а', code: 'KeyF' })
    fireEvent.keyDown(document.body, { key: 'й', code: 'KeyQ' })
    expect(button('Speed 2×')).toBeVisible()
    expect(camera.turn.mock.calls).toEqual([[-1]])
    fireEvent.keyDown(document.body, { key: 'и', code: 'KeyB' })
    expect(dialog('Recipe book')).toBeVisible()
  })

  test('Input: hotkeys never fire in a field, or with Ctrl, Alt or Meta', async () => {
    await openRun(defended)
    // Beside the board, because any dialog with a field turns the game's keys off anyway.
    const field = screen.getByRole('main').appendChild(document.createElement('input'))
    await user.type(field, 'f')
    expect(field).toHaveValue('f')
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
      const leftToBrowser = fireEvent.keyDown(document.body, { key: 'f', code: 'KeyF', [modifier]: true })
      expect(leftToBrowser).toBe(true)
    }
    expect(button('Speed 1×')).toBeVisible()
  })

  test('Q and E turn the camera, R and T zoom it, Page Up and Down tilt it, and Y resets it', async () => {
    await openRun(defended)
    const { turn, zoom, tilt, reset } = camera
    for (const move of [turn, zoom, tilt, reset]) move.mockClear()
    await user.keyboard('qert{PageUp}{PageDown}y')
    expect([turn, tilt].map(({ mock }) => mock.calls.flat())).toEqual([
      [-1, 1],
      [1, -1],
    ])
    expect(zoom.mock.calls.map(([factor]) => factor > 1)).toEqual([true, false])
    expect(reset).toHaveBeenCalledOnce()
  })

  test('no key reaches the game from under a question', async () => {
    await openRun(defended)
    await press('Place 5 more stones')
    await press('Skip 5 stones')
    await user.keyboard('f')
    await press('Cancel')
    expect(button('Speed 1×')).toBeVisible()
  })
})

describe('moving a link', () => {
  test('takes a tower, then one of the neighbours that are offered', async () => {
    await openRun(defended.tower('TE', 4, 0))
    await press('Move a link')
    click(1, 0)
    expect(scene().marks.invited).toEqual([hex(0, 1)])
    click(4, 0)
    expect(screen.getByText('Only neighbours link, or miners close by in a line.')).toBeVisible()
    click(0, 1)
    expect(linkNames(run().board)).toEqual(['0,0 0,1', '1,0 0,1'])
  })

  test.each([
    ['a right click', () => click(0, 1, { button: 'secondary' })],
    ['U again', () => user.keyboard('u')],
  ])('is called off by %s, which changes nothing', async (_, callOff) => {
    await openRun(defended)
    await user.keyboard('u')
    click(1, 0)
    await callOff()
    expect(button('Move a link')).toHaveAttribute('aria-pressed', 'false')
    expect(run()).toEqual(defended.run)
  })

  test('says why not once the building is over', async () => {
    await openRun(defended.endBuild())
    await press('Move a link')
    expect(screen.getByText('Building is over for this round.')).toBeVisible()
  })
})

describe('removing', () => {
  test('a wall goes at once, and a tower only after a yes', async () => {
    await openRun(mine.tower('TA', 1, 0).tower('WALL', 2, 0))
    click(2, 0, { button: 'secondary' })
    click(1, 0, { button: 'secondary' })
    await press('Cancel')
    expect(places()).toEqual([hex(0, 0), hex(1, 0)])
    click(1, 0)
    await press('Remove')
    await press('Remove', dialog('Remove Ruby?'))
    expect(places()).toEqual([hex(0, 0)])
  })

  test('a finger removes a wall by aiming at it', async () => {
    await openRun(mine.tower('WALL', 2, 0))
    tap(2, 0)
    await press('Remove')
    expect(places()).toEqual([hex(0, 0)])
  })

  test("this round's stone stays, and the player is told why", async () => {
    await openRun(mine.place(3, 3))
    click(3, 3, { button: 'secondary' })
    expect(screen.getByText("This round's stones cannot be removed.")).toBeVisible()
  })
})
