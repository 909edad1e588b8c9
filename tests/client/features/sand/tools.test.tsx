import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { ELEMENT_NAMES } from '../../../../src/content/elements'
import { address } from '../../support/app'
import { button, dialog, dialogsClosed, user } from '../../support/player'
import {
  countOf,
  drag,
  frames,
  inputOf,
  key,
  openEmptySandbox,
  openSandbox,
  pointer,
  press,
  readingAt,
  surface,
} from './sandbox'

const choose = (name: string): Promise<void> => user.click(inputOf(name))
const slide = (name: string, value: number): boolean => fireEvent.change(inputOf(name), { target: { value } })
const elementAt = (x: number, y: number) => readingAt(x, y)?.element
const about = (): string => document.querySelector('[data-shows] p')?.textContent.replaceAll('\u00a0', ' ') ?? ''
const readout = (): HTMLElement | null => document.querySelector(`[role=group][aria-label="Probe's reading"]`)
const tap = (x: number, y: number, how?: PointerEventInit): Promise<void> => drag([[x, y]], how)
const outline = (): string => surface().querySelector('path')?.getAttribute('d') ?? ''

async function openWith(element: string, radius: number): Promise<void> {
  await openEmptySandbox()
  fireEvent.click(inputOf(element))
  slide('Size', radius)
}

describe('the palette', () => {
  test('has every element, and tells what each does in the figures of the rules', async () => {
    await openSandbox()
    const choices = within(screen.getByRole('radiogroup', { name: 'Elements' })).getAllByRole('radio')
    expect(choices).toHaveLength(ELEMENT_NAMES.length)
    for (const choice of choices) {
      fireEvent.click(choice)
      expect(about()).not.toMatch(/NaN|[{}]|element\./)
    }
    await choose('Water')
    expect(about()).toBe('Water Puts out fire and carries current. Boils at 100 °C, freezes at 0 °C.')
    await choose('Wood')
    expect(about()).toContain('300 °C')
  })

  test('the element, the size and the voltage outlast a visit, and so does the first stroke', async () => {
    await openEmptySandbox()
    expect(screen.queryByRole('slider', { name: 'Voltage' })).toBeNull()
    await choose('Electricity')
    slide('Voltage', 640)
    slide('Size', 7)
    expect(screen.getByText('Pick an element and draw with it')).toBeVisible()
    await tap(50, 50)
    expect(readingAt(57, 50)).toMatchObject({ element: 'electricity', volts: 640 })
    expect(elementAt(58, 50)).toBeUndefined()
    await choose('Eraser')

    cleanup()
    await openSandbox()
    expect(screen.getByRole('radio', { name: 'Electricity' })).toBeChecked()
    expect(screen.getByRole('slider', { name: 'Voltage' })).toHaveValue('640')
    expect(screen.getByRole('slider', { name: 'Size' })).toHaveValue('7')
    expect(screen.queryByText('Pick an element and draw with it')).toBeNull()
  })

  test.each(['{"element":"gold","radius":1e9}', 'null', '{'])('stored nonsense gives way to sand: %s', async (text) => {
    localStorage.setItem('tanabata.sandKit', text)
    await openSandbox()
    expect(inputOf('Sand')).toBeChecked()
    expect(inputOf('Size')).toHaveValue('4')
  })
})

describe('a pointer', () => {
  test('draws an unbroken stroke through the places between two frames, which is one step to undo', async () => {
    await openWith('Wood', 0)
    pointer('Down', 10, 10)
    await frames()
    const corner = new PointerEvent('pointermove', { clientX: 121, clientY: 21 })
    const move = new PointerEvent('pointermove', { clientX: 121, clientY: 81, bubbles: true })
    fireEvent(surface(), Object.assign(move, { getCoalescedEvents: () => [corner, move] }))
    await frames()
    pointer('Up', 60, 40)
    await frames()
    expect([countOf('wood'), elementAt(60, 10)]).toEqual([51 + 30, 'wood'])

    await press('Undo')
    expect(countOf('wood')).toBe(0)
  })

  test('keeps pouring while it is held still, and no longer', async () => {
    await openWith('Sand', 0)
    await press('Play')
    pointer('Down', 80, 10)
    await frames(20)
    pointer('Up', 80, 10)
    await frames()
    const poured = countOf('sand')
    expect(poured).toBeGreaterThan(10)
    await frames(5)
    expect(countOf('sand')).toBe(poured)
  })

  test('a line is shown while it is aimed, drawn on release, and dropped by Escape', async () => {
    await openWith('Metal', 0)
    await choose('Line')
    pointer('Down', 10, 20)
    pointer('Move', 30, 90)
    pointer('Move', 50, 20)
    await frames(2)
    expect(countOf('metal')).toBe(0)
    expect(outline()).toMatch(/^M101 .*L21 /)
    pointer('Up', 50, 20)
    await frames()
    expect(countOf('metal')).toBe(41)

    pointer('Down', 10, 60)
    key('Escape')
    pointer('Up', 10, 60)
    await frames()
    expect([countOf('metal'), address()]).toEqual([41, '/sand'])
  })

  test('the eraser and the right button erase, and Clear can be undone', async () => {
    await openWith('Glass', 0)
    for (const x of [10, 20, 30]) await tap(x, 10)
    await tap(10, 10, { button: 2 })
    await choose('Eraser')
    await tap(20, 10)
    expect([10, 20, 30].map((x) => elementAt(x, 10))).toEqual([undefined, undefined, 'glass'])
    await press('Clear')
    expect(countOf('glass')).toBe(0)
    await press('Undo')
    expect(countOf('glass')).toBe(1)
  })

  test('Heat and Cool work at 900 degrees a second, however often the pointer reports', async () => {
    await openWith('Glass', 3)
    await tap(40, 40)
    await choose('Heat')
    pointer('Down', 40, 40)
    for (let frame = 0; frame < 20; frame++) {
      for (const x of [41, 39, 40]) pointer('Move', x, 40)
      await frames()
    }
    pointer('Cancel', 40, 40)
    expect(readingAt(40, 40)?.temperature).toBe(20 + 900 / 3)
    await choose('Cool')
    await tap(40, 40)
    expect(readingAt(40, 40)?.temperature).toBe(320 - 900 / 60)
  })
})

describe('fingers', () => {
  const first = { pointerType: 'touch', pointerId: 1 }
  const second = { pointerType: 'touch', pointerId: 2 }

  test('a tap within one frame paints', async () => {
    await openWith('Wood', 0)
    await tap(40, 40, first)
    expect(countOf('wood')).toBe(1)
  })

  test.each([
    ['together', 1],
    ['one after the other', 10],
  ])('two that land %s zoom, and leave no paint', async (_, framesBetween) => {
    await openWith('Wood', 0)
    pointer('Down', 60, 70, first)
    await frames(framesBetween)
    pointer('Down', 80, 70, second)
    pointer('Move', 100, 70, second)
    pointer('Up', 100, 70, second)
    await frames(10)
    pointer('Move', 60, 71, first)
    pointer('Up', 60, 71, first)
    await frames(2)
    expect(countOf('wood')).toBe(0)

    // Cells are twice as large, and the first finger has kept hold of its own.
    await tap(80, 71, first)
    expect(elementAt(70, 70)).toBe('wood')
  })
})

describe('the probe', () => {
  test('reads under a mouse always, and under a finger only as a tool, which paints nothing', async () => {
    await openWith('Clone', 0)
    await tap(40, 40)
    await choose('Water')
    await tap(40, 40)
    await frames(2, 0.25)
    expect(readout()).toHaveTextContent('Clone · 20 °C · copies: Water')

    await tap(90, 90, { pointerType: 'touch' })
    await frames(2, 0.25)
    expect(readout()).toBeNull()
    await choose('Probe')
    await tap(10, 10, { pointerType: 'touch' })
    fireEvent.pointerLeave(surface())
    await frames(2, 0.25)
    expect(readout()).toHaveTextContent('Air · 20 °C')
  })

  test('a screen reader hears of a place where it rests, and not of each change there', async () => {
    await openWith('Glass', 0)
    const spoken = within(screen.getByRole('main')).getByRole('status')
    await tap(40, 40)
    expect(spoken).toBeEmptyDOMElement()
    await frames(3, 0.25)
    expect(spoken).toHaveTextContent('Glass, 20 °C')
    await choose('Heat')
    await tap(40, 40)
    await frames(3, 0.25)
    expect(readout()).toHaveTextContent('Glass · 35 °C')
    expect(spoken).toHaveTextContent('Glass, 20 °C')
  })
})

describe('the keys', () => {
  test('the arrows move a cursor from the middle, which draws while Enter is held', async () => {
    await openWith('Wood', 0)
    surface().focus()
    key('ArrowUp', { shiftKey: true })
    fireEvent.keyDown(surface(), { code: 'Enter' })
    key('ArrowRight', { shiftKey: true })
    key('ArrowRight')
    fireEvent.keyUp(surface(), { code: 'Enter' })
    key('ArrowDown')
    await frames(2)
    expect([countOf('wood'), elementAt(80, 65), elementAt(91, 65)]).toEqual([12, 'wood', 'wood'])

    // Held, it glides as far as the edge.
    fireEvent.keyDown(surface(), { code: 'ArrowLeft' })
    await frames(8, 0.25)
    fireEvent.keyUp(surface(), { code: 'ArrowLeft' })
    key('Enter')
    await frames(2)
    expect(elementAt(0, 66)).toBe('wood')

    key('KeyZ', { ctrlKey: true })
    expect(countOf('wood')).toBe(12)
  })

  test('digits go round a category, letters take tools, and pairs turn the sliders', async () => {
    await openSandbox()
    for (const name of ['Fire', 'Spark', 'Electricity']) {
      key('Digit4')
      expect(inputOf(name)).toBeChecked()
    }
    key('KeyE')
    expect(inputOf('Eraser')).toBeChecked()
    key('Digit4')
    expect(inputOf('Electricity')).toBeChecked()
    expect(inputOf('Brush')).toBeChecked()
    key('Period')
    key('BracketLeft')
    expect(inputOf('Voltage')).toHaveValue('270')
    expect(inputOf('Size')).toHaveValue('3')
  })

  test('are listed in a dialog, and do nothing behind it', async () => {
    await openSandbox()
    await press('Controls')
    expect(within(dialog('Controls')).getByText('Eraser').parentElement).toHaveTextContent('EraserE')
    key('KeyE')
    await press('Close')
    await dialogsClosed()
    await waitFor(() => expect(surface()).toHaveFocus())
    expect(inputOf('Brush')).toBeChecked()
    expect(button('Undo')).toHaveAttribute('aria-disabled', 'true')
  })
})
