import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { SPECIES, VARIANTS, type Fish } from '../../../../src/content/fish'
import { required } from '../../../../src/lib/required'
import { address, reload, state } from '../../support/app'
import { button, dialog, dialogsClosed, press } from '../../support/player'
import { cardReady, land, openPond, pond, tapSpace } from './fishing'

const PIKE: Fish = { id: 'pike', v: 'silver', w: 4 }
const tank = () => state().aquarium.tank.fish
const purse = () => screen.getByRole('group', { name: 'Coins', hidden: true })

test('a catch pays at once, and “To the aquarium” adds a free copy', async () => {
  await openPond()
  land()
  const { fish } = required(pond().landed)
  const coins = String(Math.round(fish.w * SPECIES[fish.id].price * VARIANTS[fish.v].factor))
  expect(purse().textContent).toBe(coins)
  expect(screen.getByRole('dialog')).toHaveTextContent('New species!')

  await cardReady()
  await press('To the aquarium 0/6')
  await dialogsClosed()
  expect(tank()).toEqual([fish])
  expect(purse().textContent).toBe(coins)
  expect(screen.getByText('The fish is in your aquarium.')).toBeVisible()
})

test('a full tank takes no more, and the card waits while room is made', async () => {
  await openPond({ fish: Array<Fish>(6).fill(PIKE) })
  land()
  await cardReady()
  expect(button('No room 6/6')).toHaveAttribute('aria-disabled', 'true')
  await press('No room 6/6')
  expect(tank()).toHaveLength(6)
  await press('Make room')
  expect(await screen.findByText(/^Waiting at the pond: .* Release a fish or buy a slot\.$/)).toBeVisible()
  await press('Back')
  expect(address()).toBe('/pond')
  expect(pond().landed).toBeDefined()
})

test.each([
  ['an everyday fish', { ...PIKE, v: 'normal' }, 0, 'Go on fishing'],
  ['a silver one', PIKE, 0, 'To the aquarium 0/6'],
  ['a rare one, with the tank full', { id: 'koi', v: 'normal', w: 3 }, 6, 'Make room'],
] as const)('the main button for %s is the one that loses nothing of worth', async (_, fish, held, name) => {
  await openPond({ fish: Array<Fish>(held).fill(PIKE), landed: { fish, coins: 1 } })
  expect(await screen.findByRole('button', { name })).toHaveAttribute('data-look', 'primary')
})

test('the key that was working the reel does not answer the card, and a later press keeps a new species', async () => {
  await openPond()
  land()
  tapSpace()
  tapSpace()
  expect(pond().landed).toBeDefined()
  await cardReady()
  tapSpace()
  await dialogsClosed()
  expect(tank()).toHaveLength(1)
  expect(button('Cast')).toHaveFocus()
})

test('a card explains its coins, and a reload neither closes it nor pays again', async () => {
  await openPond({ earned: 138, landed: { fish: PIKE, coins: 138 } })
  await reload()
  await screen.findByRole('dialog')
  expect(dialog('Pike')).toHaveTextContent('138 = 4 kg × 23 × 1.5')
  expect(dialog('Pike')).toHaveAccessibleDescription('Uncommon Silver 4 kg')
  expect(purse().textContent).toBe('138')
})
