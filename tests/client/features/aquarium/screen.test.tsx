import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { pondCues } from '../../../../src/client/features/pond/pondSounds'
import { coinsOf } from '../../../../src/profile/pond'
import { crucians, PIKE } from '../../../support/anAngler'
import { address, reload, state } from '../../support/app'
import { button, press, user } from '../../support/player'
import { boxOf, fishButtons, openTank, places, pressWhenReady } from './tank'

const PIKE_NAME = 'Pike, Silver, 4 kg'
const coins = () => coinsOf(state().profile.data)
const panel = () => screen.queryByRole('region')

test('the menu opens the tank with its bar, and Back returns to the menu', async () => {
  await openTank({ fish: [PIKE] })
  expect(button(PIKE_NAME)).toBeVisible()
  expect(screen.getByRole('status', { name: 'Slots taken: 1 of 6' })).toHaveTextContent('1/6')
  await press('Back')
  expect(await screen.findByRole('button', { name: 'New game' })).toBeVisible()
})

test.each(['Go fishing', 'Pond'])(
  'from an empty tank “%s” leads to the pond, in the tank’s place in history',
  async (name) => {
    await openTank({})
    const entries = history.length
    await press(name)
    expect([address(), history.length]).toEqual(['/pond', entries])
  },
)

test('a slot costs its price, a double tap buys one, and it is kept', async () => {
  await openTank({ earned: 6000 })
  const slot = button('Buy a slot: 1,500')
  fireEvent.click(slot)
  fireEvent.click(slot)
  expect([coins(), state().aquarium.tank.slots]).toEqual([4500, 7])
  await pressWhenReady('Buy a slot: 4,000')
  await waitFor(() => expect(state().profile.unsaved).toBe(false))
  await reload()
  expect(await screen.findByText('0/8')).toBeVisible()
  await press('Buy a slot: 9,000 8,500 more needed')
  expect([coins(), state().aquarium.tank.slots]).toEqual([500, 8])
})

test.each([
  [1500, 'coins'],
  [1499, 'refuse'],
])('with %i coins the slot’s button sounds “%s”', async (earned, voice) => {
  await openTank({ earned })
  const voices: string[] = []
  onTestFinished(pondCues.subscribe(([name]) => voices.push(name)))
  await press(/^Buy a slot/)
  expect(voices).toEqual([voice])
})

test.each([
  ['noon', 6 * 60_000, 0],
  ['dusk', 9.25 * 60_000 + 1000, 0.5],
  ['midnight', 12 * 60_000, 1],
])('at the pond’s %s the tank is as dark as the pond', async (_, now, dark) => {
  vi.spyOn(Date, 'now').mockReturnValue(now)
  await openTank({})
  const glass = document.querySelector<HTMLElement>('[data-resting]')
  expect(parseFloat(glass?.style.getPropertyValue('--dark') ?? '')).toBeCloseTo(dark, 1)
})

test('the twelfth slot is the last, and its button keeps the focus', async () => {
  await openTank({ earned: 300_000, slots: 11 })
  await press('Buy a slot: 100,000')
  expect(button('The tank is at its largest')).toHaveFocus()
  expect(screen.getByText('0/12')).toBeVisible()
})

test('a release pays nothing, and Undo brings the fish back to its place with the focus', async () => {
  const fish = [PIKE, ...crucians(2)]
  await openTank({ fish, earned: 50 })
  const before = places()
  await press(PIKE_NAME)
  expect(panel()).toHaveTextContent('Pike 4 kgUncommon Silver')
  await press('Release pays no coins')
  expect([state().aquarium.tank.fish, coins(), places()]).toEqual([crucians(2), 50, before.slice(1)])
  expect(button('Undo')).toHaveFocus()
  expect(button('Undo')).toHaveAccessibleDescription('Released: Pike')

  await pressWhenReady('Undo')
  expect([state().aquarium.tank.fish, coins(), places()]).toEqual([fish, 50, before])
  expect(button(PIKE_NAME)).toHaveFocus()
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull()
})

test('the second half of a double tap neither undoes, nor picks a fish, nor releases again', async () => {
  await openTank({ fish: [PIKE, ...crucians(1)] })
  await press(PIKE_NAME)
  fireEvent.click(button(/^Release/))
  fireEvent.click(button('Undo'))
  fireEvent.pointerDown(button(/^Crucian/))
  expect([fishButtons().length, panel()]).toEqual([1, null])

  await waitFor(() => expect(button('Undo')).toHaveAttribute('aria-disabled', 'false'))
  fireEvent.click(button('Undo'))
  fireEvent.click(button(/^Release/))
  expect(fishButtons()).toHaveLength(2)
})

test('of two fish alike, the one that was picked goes', async () => {
  await openTank({ fish: [PIKE, PIKE] })
  const [, second] = places()
  await user.keyboard('{ArrowRight}')
  await press(/^Release/)
  expect(places()).toEqual([second])
})

test('a tap near a fish picks it, and a tap on open water puts the panel away', async () => {
  await openTank({ fish: [PIKE] })
  const { x, y, height } = boxOf(button(PIKE_NAME))
  const tapBelow = (pixels: number) =>
    fireEvent.pointerDown(screen.getByRole('group', { name: 'Fish' }), { clientX: x + 9, clientY: y + height + pixels })
  tapBelow(15)
  expect(button(PIKE_NAME)).toHaveAttribute('aria-expanded', 'true')
  tapBelow(60)
  expect(panel()).toBeNull()
})

test('arrows and Tab go from fish to fish, and Esc closes the panel and then leaves', async () => {
  await openTank({ fish: [PIKE, ...crucians(2)] })
  await user.keyboard('{ArrowRight}{ArrowLeft}')
  expect(button(/400 g/)).toHaveFocus()
  await user.keyboard('{ArrowDown}{Tab}{Tab}')
  expect(button(/300 g/)).toHaveFocus()
  await user.keyboard('{Tab}')
  expect(button(/^Release/)).toHaveFocus()
  await user.keyboard('{Escape}')
  expect([panel(), document.activeElement, address()]).toEqual([null, button(/300 g/), '/aquarium'])
  await user.keyboard('{Enter}')
  expect(panel()).toHaveTextContent('300 g')
  await user.keyboard('{Escape}{Escape}')
  await waitFor(() => expect(screen.getByRole('button', { name: 'New game' })).toBeVisible())
})

test('two releases are undone one after the other', async () => {
  const fish = [PIKE, ...crucians(2)]
  await openTank({ fish })
  for (const name of [PIKE_NAME, /400.g/]) {
    act(() => button(name).focus())
    await pressWhenReady(/^Release/)
  }
  for (let undone = 0; undone < 2; undone++) await pressWhenReady('Undo')
  expect(state().aquarium.tank.fish).toEqual(fish)
})

test('the offer to undo can be put away, for all releases, but not by the second half of a double tap', async () => {
  await openTank({ fish: [PIKE, ...crucians(2)] })
  for (const name of [PIKE_NAME, /400.g/]) {
    act(() => button(name).focus())
    await pressWhenReady(/^Release/)
  }
  fireEvent.click(button('Let it go for good'))
  await waitFor(() => expect(button('Undo')).toHaveAttribute('aria-disabled', 'false'))
  await user.keyboard('{Tab}{Enter}')
  expect([screen.queryByText(/^Released/), state().aquarium.tank.fish]).toEqual([null, crucians(1)])
  await waitFor(() => expect(document.body).not.toHaveFocus())
})

test('arriving leaves no focus on a button that spends, and a waiting catch moves in once there is room', async () => {
  await openTank({ fish: crucians(6), earned: 1500, landed: { fish: PIKE, coins: 138 } })
  await waitFor(() => expect(document.title).toMatch(/^Aquarium/))
  await press('Back')
  await screen.findByRole('dialog')
  await pressWhenReady('Make room')
  await waitFor(() => expect(button('Back')).toHaveFocus())
  await press('Buy a slot: 1,500')
  await pressWhenReady('Put it in')
  expect([state().aquarium.tank.fish.at(-1), screen.queryByText(/^Waiting/)]).toEqual([PIKE, null])
})
