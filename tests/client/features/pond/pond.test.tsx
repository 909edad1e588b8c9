import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { pondCues } from '../../../../src/client/features/pond/pondSounds'
import { SPECIES } from '../../../../src/content/fish'
import { required } from '../../../../src/lib/required'
import { nextBite } from '../../../../src/profile/angling'
import { address, reload, state } from '../../support/app'
import { button, press, user } from '../../support/player'
import { frames, hook, land, mainButton, openPond, pond, says, space, tapSpace, tension, until } from './fishing'

const hint = () => within(screen.getByRole('main')).getByRole('status')

test('a strike too early or too late says so, and the fish is still there', async () => {
  await openPond()
  tapSpace()
  frames(12)
  tapSpace()
  frames(10)
  expect(hint()).toHaveTextContent('Too early')
  tapSpace()
  until(says('Hook!'))
  expect(hint()).toHaveTextContent('A bite!')
  until(says('Cast'))
  expect(hint()).toHaveTextContent('Too late')
  expect(pond().fights).toBe(0)
})

test('after a snapped line and a slipped hook the easy reel is offered, with which holding is enough', async () => {
  await openPond()
  hook()
  space(true)
  until(() => tension() > 71)
  expect(hint()).toHaveTextContent('Too tight')
  expect(mainButton()).toHaveTextContent('Let go!')
  until(says('Cast'))
  space(false)
  expect(hint()).toHaveTextContent('The line snapped')
  expect(screen.queryByText('Try the easy reel')).toBeNull()
  hook()
  until(says('Cast'))
  expect(hint()).toHaveTextContent('The hook slipped')
  expect(pond()).toMatchObject({ fights: 2, earned: 0 })

  await press('Try the easy reel')
  expect(state().settings.reel).toBe('easy')
  // By plain clicks, as a screen reader gives.
  const click = () => void fireEvent.click(mainButton())
  hook(click)
  frames(1)
  click()
  until(() => pond().landed)
  expect(pond().fights).toBe(3)
})

test.each([
  ['a cancelled touch', () => fireEvent.pointerCancel(mainButton())],
  ['leaving the window', () => fireEvent.blur(window)],
])('%s lets go of the reel', async (_, interrupt) => {
  await openPond()
  hook()
  fireEvent.pointerDown(mainButton())
  until(() => tension() > 60)
  interrupt()
  frames(4)
  expect(tension()).toBeLessThan(60)
})

test('a fight stands still in a hidden page and under a dialog', async () => {
  await openPond()
  hook()
  const before = tension()
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
  frames(5)
  hidden.mockRestore()
  await user.keyboard('r')
  await screen.findByRole('dialog', { name: 'Rods' })
  frames(5)
  expect(tension()).toBe(before)
})

test('Saves: a newcomer who reloads in mid-fight meets the same fish', async () => {
  await openPond({ seed: '' })
  const { fish } = nextBite(state().profile.data, 'day', false)
  hook()
  await waitFor(() => expect(state().profile.unsaved).toBe(false))
  await reload()
  await waitFor(() => expect(mainButton()).toHaveFocus())
  land()
  expect(pond().landed?.fish).toEqual(fish)
})

const FIGHT_LEFT = /^You left with a fish on the hook/

test.each([
  ['Back', '/'],
  ['Aquarium', '/aquarium'],
])('leaving by “%s” in mid-fight says what became of the fish, and spends nothing', async (way, destination) => {
  await openPond({ lures: 1 })
  await press('Lures: 1')
  const before = pond()
  hook()
  await press(way)
  expect(await screen.findByText(FIGHT_LEFT)).toBeVisible()
  expect([address(), pond()]).toEqual([destination, before])
})

test('leaving before the bite says nothing', async () => {
  await openPond()
  tapSpace()
  frames(12)
  await press('Back')
  await screen.findByRole('button', { name: 'New game' })
  expect(screen.queryByText(FIGHT_LEFT)).toBeNull()
})

test('a lure brings a rare fish with a grander voice, and is spent', async () => {
  await openPond({ lures: 1 })
  const voices: string[] = []
  const stop = pondCues.subscribe(([name]) => voices.push(name))
  await press('Lures: 1')
  expect(button('Lures: 1')).toBePressed()
  land()
  stop()
  expect(['rare', 'legendary']).toContain(SPECIES[required(pond().landed).fish.id].rarity)
  expect(voices).toEqual(expect.arrayContaining(['cast', 'plop', 'bite', 'reel', 'rareCatch', 'coins']))
  expect(screen.queryByText(/^Lure/)).toBeNull()
})

test('the next rod is bought with coins, and one out of reach says how many are missing', async () => {
  await openPond({ earned: 2500 })
  await press('Rods')
  await user.click(await screen.findByRole('button', { name: 'Buy for 2,000' }))
  expect(screen.getByRole('listitem', { name: 'Lacquer rod' })).toHaveTextContent('In hand')
  expect(screen.getByRole('listitem', { name: 'Silk rod' })).toHaveTextContent('5,500 coins short')
  await press('Buy for 6,000')
  expect(pond()).toMatchObject({ rod: 1, spent: 2000 })
})
