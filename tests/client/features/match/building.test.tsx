import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { KEYS } from '../../../../src/client/features/saves/keys'
import { required } from '../../../../src/lib/required'
import { aMatch } from '../../../support/aMatch'
import { address } from '../../support/app'
import { button, click, dialog, dialogsClosed, press, user } from '../../support/player'
import { scene } from '../../support/Scene'
import { shownAt, sitAt } from './seated'

/** From wave 4 the first stone is a gem. */
const duel = () => aMatch('survivor', 2).cleared().atWave(4)
const tray = () => within(screen.getByRole('group', { name: "This round's stones" }))
const clock = () => screen.getByRole('timer')

describe('a stone', () => {
  test('stands at once, veiled, and is revealed once by the answer', async () => {
    const server = duel()
    const { link, heard } = await sitAt(server)
    click(2, 2)
    expect(shownAt(2, 2)).toMatchObject({ veiled: true, kind: 'WALL' })
    expect(tray().getByRole('img', { name: 'Unrevealed stone' })).toBeVisible()
    click(2, 2)
    expect(screen.getByRole('region', { name: 'Unrevealed stone' })).toBeVisible()
    expect(heard.run).toEqual([])

    link.deliver()
    expect(shownAt(2, 2)).toEqual(server.at(0, 2, 2))
    expect(shownAt(2, 2)?.kind).not.toBe('WALL')
    expect(screen.queryByLabelText('Unrevealed stone')).toBeNull()
    expect(heard.run).toEqual(['placed'])
  })

  test('that is a miner needs no draw, so it lands at once, and not again', async () => {
    const { link, heard } = await sitAt(aMatch('survivor', 2).cleared())
    click(2, 2)
    expect(shownAt(2, 2)?.kind).toBe('MINER')
    expect(heard.run).toEqual(['placed'])
    link.deliver()
    expect(heard.run).toEqual(['placed'])
  })

  test('that comes too late is taken back, with the reason', async () => {
    const server = duel()
    const { link } = await sitAt(server)
    click(12, 2)
    server.pass(60_000)
    link.deliver()
    expect(shownAt(12, 2)).toBeUndefined()
    expect(screen.getByText('The board is locked until the next round.')).toBeVisible()
  })
})

test.each([
  ['TA', 'Ready without power?'],
  ['DE', 'Ready undefended?'],
] as const)('a player with only a dark %s is asked "%s" in the words of a match', async (kind, title) => {
  const server = duel().tower(0, kind, 12, 2)
  const { link } = await sitAt(server)
  await press('Skip the rest of the stones')
  await press('Skip the rest')
  await press('Ready')
  await press('Ready anyway', screen.getByRole('dialog', { name: title }))
  link.deliver()
  expect(server.statuses[0]).toBe('ready')
})

test('a ready player’s board is locked and names who is awaited; then all count down', async () => {
  const server = duel()
  const { link, heard, live } = await sitAt(server)
  await press('Skip the rest of the stones')
  await press('Skip the rest')
  await press('Ready')
  link.deliver()
  expect(screen.getByRole('status')).toHaveTextContent('Waiting for Hikoboshi')
  expect(screen.getByRole('img', { name: 'You, health 100, ready' })).toBeVisible()
  click(2, 2)
  expect(link.getState().unanswered).toEqual([])
  expect(screen.getByText('The board is locked until the next round.')).toBeVisible()

  server.skip(1)
  expect(screen.getByRole('status')).toHaveTextContent('Everyone is ready')
  expect(clock()).toHaveAccessibleName('3 seconds until the wave')
  live(2)
  expect([scene().battle, heard.run]).toEqual([undefined, []])
  live(1)
  expect(scene().battle).toBeDefined()
  expect(heard.run).toEqual(['waveStarted'])
})

test('the clock runs between pulses, warns once, ticks its last five seconds and tells of the finished turn', async () => {
  const server = duel()
  const { heard, draw, live } = await sitAt(server)
  expect(clock()).toHaveAccessibleName('60 seconds until the wave')
  draw(2)
  await waitFor(() => expect(clock()).toHaveAccessibleName('58 seconds until the wave'))
  server.pass(44_000)
  expect(screen.queryByText(/Under 15 s left/)).toBeNull()
  live(1)
  expect(screen.getByText('Under 15 s left. Then your turn is finished for you.')).toBeVisible()
  live(15)
  expect(heard.cues).toEqual(['hurry', 'tick', 'tick', 'tick', 'tick', 'tick'])
  expect(screen.getByText('Time ran out, so the server finished your turn.')).toBeVisible()
  expect(heard.run.filter((type) => type === 'placed')).toHaveLength(5)
  expect(heard.run.filter((type) => type === 'waveStarted')).toHaveLength(1)
})

test('the next wave’s card explains no count, since last survivor’s is fixed', async () => {
  await sitAt(aMatch('survivor', 2))
  const card = screen.getByRole('group', { name: 'Next wave' })
  expect(card).toHaveTextContent('Lantern ghost ×10')
  expect(card).not.toHaveTextContent('5 + 5')
})

test('there is no hint, rewind, speed or pause, and dialogs lie under the match’s address', async () => {
  const server = duel()
  const { link } = await sitAt(server)
  click(2, 2)
  link.deliver()
  await user.keyboard('hzf{F9}')
  expect(screen.queryByRole('dialog')).toBeNull()
  expect(scene().marks.hint).toBeUndefined()
  expect(screen.queryByRole('button', { name: /Hint|Speed|Pause/ })).toBeNull()

  await press('Menu')
  expect(address()).toBe('/match/ABCDEF/pause')
  expect(dialog('Match ABCDEF')).toHaveTextContent(`The hash of the key to this match's draws: ${server.match.keyHash}`)
  expect(dialog('Match ABCDEF')).not.toHaveTextContent(/pause|rewind|saves/i)
  await press('Back to the match')
  await dialogsClosed()
  expect(address()).toBe('/match/ABCDEF')
})

test('a match reaches the settings, and neither the solo run, its save and its pin, nor the profile', async () => {
  const server = duel().fortify(0).fortify(1)
  const { link, real, live } = await sitAt(server)
  const { profile, achievements } = real.getState()
  click(2, 2)
  link.deliver()
  await press('Recipe book')
  await user.click(required(screen.getAllByRole('button', { name: /^Pin/ })[0]))
  await press('Close', dialog('Recipe book'))
  await dialogsClosed()
  await user.keyboard('p')
  expect(real.getState().settings.projection).toBe('orthographic')
  expect(scene().projection).toBe('orthographic')

  server.pass(60_000)
  while (scene().battle) live(1)
  expect(button(/^Wave 5 /)).toBeVisible()
  expect(real.getState()).toMatchObject({ record: null, board: null, goal: null })
  expect(real.getState().profile).toBe(profile)
  expect(real.getState().achievements).toBe(achievements)
  expect(await openSaveShelf().read(KEYS.autosave)).toBeUndefined()
  expect(localStorage.getItem('tanabata.goal')).toBeNull()
})
