import { act, fireEvent, screen, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { aRun } from '../../support/aRun'
import { openRun, state } from '../support/app'
import { pass } from '../support/frames'
import { defended, funded, mine } from '../support/games'
import { button, dialog, press, user } from '../support/player'

const changes = (): (string | null)[] =>
  [...screen.getByRole('banner').querySelectorAll('[data-change]')].map((gauge) => gauge.getAttribute('data-change'))
const holdTimers = (): unknown => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
const wait = (ms: number): void => void act(() => vi.advanceTimersByTime(ms))

describe('the gauges', () => {
  test('show what a leak cost, and nothing when a run is only opened', async () => {
    await openRun(aRun().barren().endBuild())
    expect(changes()).toEqual([])
    await press('Start wave 1')
    pass(62)
    expect(changes()).toEqual(['−20'])
  })

  test('show a purchase', async () => {
    await openRun(funded)
    await press('Shop')
    await press('Opal')
    await vi.waitFor(() => expect(changes()).toEqual(['−200']))
  })

  test('show a new level', async () => {
    await openRun(defended.player({ experience: 99 }).endBuild())
    await press('Start wave 1')
    pass(70)
    expect(changes()).toEqual(['Level up!'])
  })
})

test('a banner opens and closes a wave, and goes by itself', async () => {
  await openRun(defended.endBuild())
  await press('Start wave 1')
  expect(screen.getByText('Wave 1').parentElement).toHaveTextContent('Lantern ghost ×5')
  holdTimers()
  pass(70)
  expect(screen.getByText('Not one got through')).toBeVisible()
  wait(2400)
  expect(screen.queryByText('Not one got through')).toBeNull()
})

test('the next wave folds away for the battle', async () => {
  await openRun(defended.endBuild())
  expect(screen.getByLabelText('Next wave')).toHaveAttribute('open')
  await press('Start wave 1')
  expect(screen.getByLabelText('This wave')).not.toHaveAttribute('open')
})

describe('a victory', () => {
  async function win(): Promise<void> {
    await openRun(mine.tower('TO', 1, 0, 5).tower('TO', 0, 1, 5).tower('TO', -1, 0, 5).atWave(10).endBuild())
    await press('Start wave 10')
    holdTimers()
    while (state().phase?.name === 'wave') pass(10)
  }

  test('leaves the starfall in view for four seconds', async () => {
    await win()
    wait(3999)
    expect(screen.queryByRole('dialog')).toBeNull()
    wait(1)
    expect(dialog('Victory')).toBeVisible()
  })

  test('puts the panels away, and keeps its notices until the show is over', async () => {
    await win()
    expect(screen.getByRole('banner').closest('[inert]')).not.toBeNull()
    expect(screen.queryByText(/^Starfall!/)).toBeNull()
    wait(4000)
    expect(screen.getByText(/^Starfall!/)).toBeVisible()
    expect(document.querySelector('[inert]')).toBeNull()
  })

  test('is summed up at once on request', async () => {
    await win()
    fireEvent.click(button('Show the results'))
    expect(dialog('Victory')).toBeVisible()
  })

  test('is summed up at once when motion is reduced', async () => {
    localStorage.setItem('tanabata.settings', JSON.stringify({ motion: 'reduced' }))
    await win()
    expect(dialog('Victory')).toBeVisible()
  })
})

describe('a long press', () => {
  function hold(control: HTMLElement, ms: number, pointerType = 'touch'): void {
    holdTimers()
    fireEvent.pointerDown(control, { pointerType })
    wait(ms)
    fireEvent.pointerUp(control, { pointerType })
    fireEvent.click(control)
  }

  test('names a control instead of pressing it, and the next tap presses it', async () => {
    await openRun(defended)
    hold(button('Speed 1×'), 600)
    expect(screen.getByRole('tooltip')).toHaveTextContent(/^Speed 1×$/)
    hold(button('Speed 1×'), 100)
    expect(screen.queryByRole('tooltip')).toBeNull()
    expect(button('Speed 2×')).toBeVisible()
  })

  test('says why a control is disabled', async () => {
    await openRun(defended.startWave())
    hold(button('Move a link'), 600)
    expect(screen.getByRole('tooltip')).toHaveTextContent('The board is locked until the wave ends.')
  })

  test('by a mouse is still a click', async () => {
    await openRun(defended)
    hold(button('Speed 1×'), 600, 'mouse')
    expect(button('Speed 2×')).toBeVisible()
  })
})

test('the odds of each quality stand under the stones', async () => {
  await openRun(funded.atLevel(8))
  expect(screen.getByRole('list', { name: "Odds of a new stone's quality" })).toHaveTextContent('I 60%II 30%III 10%')
})

test('a hint marks its stone in the tray', async () => {
  await openRun(funded.player({ gold: 0 }).stone('TA', 1, 0, 3).stone('TE', 5, 5).stone('TO', 0, 1, 3).endBuild())
  await user.keyboard('h')
  const mark = await screen.findByRole('img', { name: 'the hint points here' })
  const name = /Keep (\w+)/.exec(screen.getByRole('status').textContent)?.[1]
  expect(mark.closest('button')).toHaveTextContent(String(name))
})

test('a merge lists its ingredient once', async () => {
  await openRun(funded.tower('TA', 1, 0, 2).tower('TA', 3, 3, 2))
  await press('Recipe book')
  const ingredient = within(screen.getByRole('listitem', { name: 'Ruby III' })).getByRole('listitem')
  expect(ingredient).toHaveTextContent('Ruby II ×2have 2')
})
