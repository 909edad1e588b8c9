import { act, cleanup, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { Viewport } from '../../../../src/client/features/sand/view/Viewport'
import type { Point } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import { address, state } from '../../support/app'
import { nextFrame } from '../../support/frames'
import { button, dialogsClosed, user } from '../../support/player'
import { createPicture } from '../../support/sandPicture'
import { connect } from '../../support/sandWorker'
import {
  drag,
  firstPicture,
  frames,
  key,
  openEmptySandbox,
  openSandbox,
  picture,
  pointer,
  press,
  readingAt,
  sandHost,
  startSandbox,
  surface,
} from './sandbox'

const tick = (): number => sandHost().scene().tick
const lastDrawn = () => required(picture.draw.mock.lastCall)
const canvas = (): HTMLCanvasElement => required(surface().querySelector('canvas') ?? undefined)

/** Sand that has a long way to fall. */
async function openFalling(): Promise<void> {
  await openEmptySandbox()
  await drag([[80, 5]])
  key('Space')
  await frames()
}

async function ticksIn(passing: () => Promise<unknown>): Promise<number> {
  const before = tick()
  await passing()
  return tick() - before
}

async function expectIdle(): Promise<void> {
  await frames(2)
  const play = vi.spyOn(sandHost(), 'play')
  picture.draw.mockClear()
  await frames(5)
  expect([play.mock.calls.length, picture.draw.mock.calls.length]).toEqual([0, 0])
  play.mockRestore()
}

describe('opening', () => {
  test('shows the loading sign and takes no keys until the first picture, and then invites a stroke', async () => {
    const invitation = () => screen.queryByText('Pick an element and draw with it')
    await startSandbox()
    expect(screen.getByRole('progressbar')).toBeVisible()
    expect(invitation()).toBeNull()
    key('ArrowDown')
    key('Enter')
    await firstPicture()
    expect(screen.queryByRole('progressbar')).toBeNull()
    expect(invitation()).toBeVisible()

    key('Space')
    key('Enter')
    await frames(2)
    expect(readingAt(80, 75)?.element).toBe('sand')
  })

  test('a world that was left paused says so, and waits', async () => {
    await openFalling()
    expect(screen.queryByText('Paused')).toBeNull()
    key('Space')
    cleanup()
    await openSandbox()
    expect(screen.getByText('Paused')).toBeVisible()
    await expectIdle()
  })
})

describe('the clock', () => {
  test('gives 60 ticks a second at any frame rate, but catches up only four', async () => {
    await openFalling()
    expect(await ticksIn(() => frames(12, 1 / 120))).toBe(6)
    expect(await ticksIn(() => frames(3, 1 / 30))).toBe(6)
    expect(await ticksIn(() => frames(1, 5))).toBe(4)
  })

  test('asks for one turn at a time, and hands back pixels that are no longer shown', async () => {
    await openFalling()
    const play = vi.spyOn(sandHost(), 'play')
    await act(async () => [1, 2, 3].forEach(() => nextFrame(1 / 60)))
    expect(play).toHaveBeenCalledTimes(1)
    await frames(2)
    const [first, second] = play.mock.results.map(({ value }) => value.frame.pixels)
    expect(play.mock.lastCall?.[0].spare).toBe(first)
    expect(lastDrawn()[0].pixels).toBe(second)
  })

  test('paused, it does nothing but step', async () => {
    await openFalling()
    await press('Pause')
    await expectIdle()
    expect(await ticksIn(() => press('Step').then(() => frames(3)))).toBe(1)
  })

  test('a settled world is neither asked nor drawn, and a probe on it draws nothing', async () => {
    await openEmptySandbox()
    key('Space')
    await frames(20, 0.25)
    await expectIdle()
    pointer('Move', 5, 5)
    await frames(3)
    expect(picture.draw).not.toHaveBeenCalled()
    expect(await ticksIn(() => drag([[80, 5]]))).toBe(2)
  })

  test('the world waits behind a dialog and in a hidden page', async () => {
    await openFalling()
    await press('Controls')
    await expectIdle()
    await press('Close')
    await dialogsClosed()
    expect(await ticksIn(() => frames(3))).toBeGreaterThan(0)
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
    await expectIdle()
  })

  test('the journal gets what happens once the player has drawn, but not what the scene had found before', async () => {
    const journal = (): string => JSON.stringify(state().profile.data)
    async function kindle(fuel: 'wood' | 'oil', at: Point): Promise<void> {
      for (const element of [fuel, 'fire'] as const)
        sandHost().play({ strokes: [{ brush: { type: 'element', element }, from: at, to: at, radius: 2 }], ticks: 0 })
      key('KeyN')
      await frames(2)
    }
    await openEmptySandbox()
    await kindle('wood', { x: 80, y: 80 })
    await drag([[10, 10]])
    await kindle('oil', { x: 40, y: 80 })
    expect(journal()).toContain('"oilFire"')
    expect(journal()).not.toContain('"woodFire"')

    key('Delete')
    await drag([[10, 10]])
    await kindle('wood', { x: 80, y: 80 })
    expect(journal()).toContain('"woodFire"')
  })
})

describe('the view', () => {
  test('zooms about the pointer, pans no further than the edge, and fits again', async () => {
    await openEmptySandbox()
    const placed = async () => frames().then(() => lastDrawn()[1])
    fireEvent.wheel(surface(), { deltaY: -400, clientX: 100, clientY: 60 })
    expect(await placed()).toEqual({ left: -100, top: -60, scale: 4 })
    key('KeyW')
    key('KeyW')
    key('KeyD')
    expect(await placed()).toEqual({ left: -140, top: 0, scale: 4 })
    await press('Zoom in')
    expect((await placed()).scale).toBe(6)
    await press('Fit')
    await press('Zoom out')
    expect(await placed()).toEqual({ left: 0, top: 0, scale: 2 })
  })

  test('the heat view comes with its legend, even while paused', async () => {
    await openEmptySandbox()
    await press('Thermal')
    await frames()
    expect(lastDrawn()[2].heat).toBe(true)
    expect(screen.getByRole('list', { name: 'Temperature, °C' })).toHaveTextContent('1,200')
  })

  test.each([
    [320, 346, 160, 173],
    [200, 200, 160, 150],
    [1200, 600, 400, 200],
    [1100, 960, 367, 320],
  ])('a canvas of %i by %i pixels gets a world of %i by %i cells', (width, height, ...cells) => {
    const viewport = new Viewport()
    viewport.setCanvas({ width, height })
    expect(Object.values(viewport.fittingSize())).toEqual(cells)
  })
})

describe('trouble', () => {
  test('the world waits while the graphics are lost, and goes on when they are back', async () => {
    await openFalling()
    expect(fireEvent(canvas(), new Event('webglcontextlost', { cancelable: true }))).toBe(false)
    expect(screen.getByText(/took the graphics away/)).toBeVisible()
    await expectIdle()
    fireEvent(canvas(), new Event('webglcontextrestored'))
    expect(screen.queryByText(/took the graphics away/)).toBeNull()
    expect(await ticksIn(() => frames(3))).toBeGreaterThan(0)
    expect(picture.draw).toHaveBeenCalled()
  })

  test('without WebGL it says so, and can try again', async () => {
    await openSandbox()
    fireEvent(canvas(), new Event('webglcontextlost'))
    createPicture.mockReturnValue(undefined)
    await press('Try again')
    expect(screen.getByText(/no WebGL 2/)).toBeVisible()
    createPicture.mockReturnValue(picture)
    await press('Try again')
    expect(screen.queryByText('The sandbox cannot be drawn')).toBeNull()
  })

  test('a worker that fails is reported, and the way out still works', async () => {
    await openSandbox()
    act(() => connect.mock.lastCall?.[0]())
    expect(screen.getByText(/could not start/)).toBeVisible()
    await press('To the menu')
    expect(address()).toBe('/')
    await user.click(button('Particula'))
    expect(address()).toBe('/sand')
  })
})
