import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { hex } from '../../../../src/lib/hex'
import type { TestRun } from '../../../support/aRun'
import { linkNames } from '../../../support/boards'
import { address, openRun, run, state } from '../../support/app'
import { pass } from '../../support/frames'
import { defended, funded, mine } from '../../support/games'
import { button, dialogsClosed, questionReady, user } from '../../support/player'

const MOST_TABS = 40

const board = () => screen.getByRole('application')
const focusIsOn = (element: () => HTMLElement) => waitFor(() => expect(element()).toHaveFocus())

async function begin(built: TestRun) {
  await openRun(built)
  await focusIsOn(board)
}

/** Tabs to a button and presses it. */
async function use(name: string | RegExp) {
  const target = await screen.findByRole('button', { name })
  for (let tabs = 0; tabs < MOST_TABS && document.activeElement !== target; tabs++) await user.tab()
  expect(target).toHaveFocus()
  await questionReady()
  await user.keyboard('{Enter}')
}

function fight() {
  while (run().phase.name === 'wave') pass(10)
}

test('keys carry a run from its first stone to defeat, and on to the menu', async () => {
  await begin(mine.player({ health: 1 }))
  await user.keyboard('{Enter}{ArrowRight>4/}')
  await user.keyboard('{Enter}{ArrowRight}'.repeat(5))
  await user.keyboard('[BracketRight]{Enter} ')
  await use('Start anyway')
  expect(run().phase.name).toBe('wave')
  fight()
  const summary = await screen.findByRole('dialog', { name: 'Defeat' })
  // Keys that were meant for the battle press nothing.
  await user.keyboard('{Enter} ')
  expect(summary).toContainElement(document.activeElement as HTMLElement)
  expect([address(), run().phase.name]).toEqual(['/game', 'lost'])
  await user.keyboard('{Escape}')
  await waitFor(() => expect(document.activeElement).toHaveAttribute('data-look', 'primary'))
  expect(address()).toBe('/')
})

test('after a victory, playing on returns to the board', async () => {
  await openRun(defended.atWave(10).endBuild().startWave().skipWave())
  await use('Play on')
  await focusIsOn(board)
  expect(run().phase).toMatchObject({ name: 'build', wave: 11 })
})

test('a recipe is made from the book, with the copy and the place that the keys chose', async () => {
  await begin(mine.tower('TA', 1, 0).tower('PA', 2, 0).tower('NI', 3, 0).tower('TA', -1, 0))
  await use(/Recipe book/)
  await use('Craft Silver')
  await focusIsOn(board)
  await user.keyboard('[BracketRight]{Enter}{Enter} ')
  expect(run().board.towers.map(({ kind }) => kind)).toEqual(['MINER', 'SILVER', 'WALL', 'WALL', 'TA'])
})

test('a link is moved by jumping between the towers that can take it', async () => {
  await begin(defended.tower('TE', 4, 0))
  await use('Move a link')
  await user.keyboard('[BracketRight][BracketRight]{Enter}[BracketRight]{Enter}')
  expect(linkNames(run().board)).toEqual(['0,0 0,1', '1,0 0,1'])
})

test('a miner is bought from the shop', async () => {
  await begin(funded.tower('WALL', 5, 0))
  await user.keyboard('g')
  await use(/Choose its wall/)
  await focusIsOn(board)
  await user.keyboard('[BracketRight]{Enter}')
  expect(run().board.towers.at(-1)).toMatchObject({ kind: 'MINER', at: hex(5, 0) })
})

test('a dialog gives the focus back to its button, or to the board if a key opened it', async () => {
  await begin(defended)
  await use(/Recipe book/)
  await screen.findByRole('dialog')
  await user.keyboard('{Escape}')
  await focusIsOn(() => button(/Recipe book/))
  await user.keyboard('b')
  await screen.findByRole('dialog')
  await user.keyboard('{Escape}')
  await focusIsOn(board)
})

test("I goes into a tower's panel, and the board takes the focus when the panel's button is gone", async () => {
  await begin(mine.tower('WALL', 1, 0))
  await user.keyboard('{ArrowRight}{ArrowRight}i')
  expect(screen.getByRole('region', { name: 'Wall' })).toHaveFocus()
  await use('Remove')
  await focusIsOn(board)
  expect(run().board.towers).toHaveLength(1)
})

test("a radio button keeps the arrows, and leaves the game's other keys alone", async () => {
  await begin(defended)
  const radio = screen.getByRole('main').appendChild(Object.assign(document.createElement('input'), { type: 'radio' }))
  radio.focus()
  await user.keyboard('{ArrowRight}f')
  expect([state().control.cursor, state().battle.speed]).toEqual([undefined, 2])
})

test('the debug overlay has a switch as well as a key', async () => {
  await begin(defended)
  await user.keyboard('{Escape}')
  await use('Settings')
  const choice = await screen.findByRole('group', { name: 'Debug overlay' })
  await user.click(choice.querySelectorAll('input')[0])
  await user.keyboard('{Escape}')
  await focusIsOn(() => button('Settings'))
  await user.keyboard('{Escape}')
  await dialogsClosed()
  expect(screen.getByText('Frames per second')).toBeVisible()
})

test('the digits keep the stones of the tray, and let them go', async () => {
  await begin([1, 2, 3, 4, 5].reduce((built, q) => built.stone('TA', q, 2), funded))
  const tray = screen.getByRole('group', { name: "This round's stones" })
  await user.keyboard('1215')
  expect([...tray.children].map((stone) => stone.getAttribute('aria-pressed') === 'true')).toEqual([
    false,
    true,
    false,
    false,
    true,
  ])
})

test('the pause screen opens on Resume', async () => {
  await begin(mine)
  await user.keyboard('{Escape}')
  await focusIsOn(() => button('Resume'))
})
