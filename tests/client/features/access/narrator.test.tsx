import { screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { aRun } from '../../../support/aRun'
import { openApp, openRun, state } from '../../support/app'
import { pass } from '../../support/frames'
import { defended, funded, mine } from '../../support/games'
import { click, hover, press, user } from '../../support/player'

const news = () => screen.findByRole('log', { name: 'Events of the run' })
const lines = async () => [...(await news()).children].map((line) => line.textContent)
const cursor = () => screen.findByRole('log', { name: 'Under the cursor' })
const hears = (line: RegExp) => waitFor(async () => expect((await lines()).at(-1)).toMatch(line))

test('each stone is named, and the last before the phase that it ends', async () => {
  await openRun(funded.stone('TA', 1, 0).stone('TA', 2, 0).stone('TA', 3, 0).stone('TA', 4, 0))
  await hears(/^Build for wave 4\. Health 100\. Coming: .+, \d+ enemies/)
  click(5, 0)
  await hears(/^Building is over\. Keep 2 stones\.$/)
  expect((await lines()).at(-2)).toMatch(/^New stone: \w+, quality 1\.$/)
})

test('a wave is announced with its traits', async () => {
  await openRun(funded.atWave(14).endBuild())
  await hears(/can start/)
  await user.keyboard(' ')
  const traits = screen.getByRole('main').querySelector('summary em')?.textContent
  await hears(new RegExp(`^Wave 14 attacks: .+ enemies, ${traits}\\.$`))
})

test('leaks in a burst are told once, and then as a sum', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  await openRun(mine.endBuild().startWave())
  await hears(/^Wave 1 attacks/)
  await user.keyboard(' ')
  const leak = async (leaks: number) => {
    while ((state().battle.summary?.leaks ?? 0) < leaks) pass(0.25)
    await news()
  }
  await leak(1)
  await leak(2)
  vi.advanceTimersByTime(60_000)
  await leak(3)
  await hears(/40 left/)
  // Wave 1 has five enemies, which share 100 harm.
  expect((await lines()).slice(1)).toEqual(['Lost 20 health, 80 left.', 'Lost 40 health, 40 left.'])
  pass(30)
  await hears(/^Defeat in wave 1\.$/)
})

test("the keys' cursor tells what is on its hex and what a stone would do; the mouse's is silent", async () => {
  await openRun(funded.tower('TA', 1, 0, 3).tower('TE', 3, 0))
  hover(0, 0)
  expect(await cursor()).toBeEmptyDOMElement()
  await user.keyboard('{ArrowRight}')
  expect(await cursor()).toHaveTextContent(/^Ruby, quality 3, powered.*Hex 1, 0\.$/)
  await user.keyboard('{ArrowRight}')
  expect(await cursor()).toHaveTextContent('This stone will have power.')
  await user.keyboard('{ArrowRight}')
  expect(await cursor()).toHaveTextContent('Amethyst, quality 1, no power')
  await user.keyboard('[BracketLeft][BracketLeft]')
  expect(await cursor()).toHaveTextContent(/^Miner, powered, ore 50/)
})

test('a lantern is named, with the reason that no stone can go there', async () => {
  await openRun(aRun())
  hover(11, 0)
  await user.keyboard('{ArrowRight}')
  expect(await cursor()).toHaveTextContent(/^Lantern 4, on the route\. The gate, the lanterns and the shrine must/)
})

test('the board has instructions', async () => {
  await openRun(defended)
  await news()
  expect(screen.getByRole('application')).toHaveAccessibleDescription(/Arrow keys move the cursor/)
})

test("the page's title follows the screen", async () => {
  await openApp({}, defended)
  await waitFor(() => expect(document.title).toBe('Tanabata'))
  await press(/Continue/)
  await waitFor(() => expect(document.title).toBe('Wave 1, Build — Tanabata'))
})
