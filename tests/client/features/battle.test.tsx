import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { BattleRunner } from '../../../src/client/features/battle/BattleRunner'
import { required } from '../../../src/lib/required'
import { isOver } from '../../../src/rules/battle/stepBattle'
import { waveResult } from '../../../src/rules/battle/wave'
import { finishWave } from '../../../src/rules/finishWave'
import { hashRun } from '../../../src/rules/recording'
import { openRun, reload, run, state } from '../support/app'
import { nextFrame, pass } from '../support/frames'
import { defended } from '../support/games'
import { dialogsClosed, press, user } from '../support/player'
import { scene } from '../support/Scene'

const ready = defended.tower('NI', -1, 0).tower('NU', 0, -1).endBuild()
/** Fought by the rules alone, with no frames. */
const finalHash = hashRun(ready.fightWave().run)
const tick = (): number | undefined => scene().battle?.battle.tick

const FRAME_SECONDS = {
  '30 Hz': [1 / 30],
  '60 Hz': [1 / 60],
  '120 Hz': [1 / 120],
  uneven: [0.003, 0.11, 0, 0.9, 0.017],
}

test.each(Object.entries(FRAME_SECONDS))('Time: one hash at 1×, 2× and 4×, on %s frames', (_, frames) => {
  for (const speed of [1, 2, 4]) {
    const runner = new BattleRunner(ready.startWave().run, 0)
    for (let frame = 0; !isOver(runner.battle); frame++) runner.advance(required(frames[frame % frames.length]), speed)
    expect(hashRun(finishWave(runner.run, waveResult(runner.run, runner.battle)).run)).toBe(finalHash)
  }
})

test('a second is 30 ticks at 1×, 60 at 2× and 120 at 4×', async () => {
  await openRun(ready)
  await press('Start wave 1')
  const ticks = []
  for (const speed of [1, 2, 4]) {
    pass(1)
    ticks.push(tick())
    await press(`Speed ${speed}×`)
  }
  expect(ticks).toEqual([30, 90, 210])
})

test('the wave stands still when paused, and under any dialog', async () => {
  await openRun(ready)
  await press('Start wave 1')
  await user.keyboard('[F9]')
  pass(1)
  await press('Resume')
  await press('Recipe book')
  pass(1)
  expect(tick()).toBe(0)
  await press('Close')
  await dialogsClosed()
  pass(1)
  expect(tick()).toBe(30)
})

test('Time: a hidden tab pauses, and returns to no burst of ticks', async () => {
  await openRun(ready)
  await press('Start wave 1')
  pass(1)
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
  fireEvent(document, new Event('visibilitychange'))
  hidden.mockReturnValue(false)
  fireEvent(document, new Event('visibilitychange'))
  pass(1)
  await press('Resume')
  act(() => nextFrame(600))
  expect(tick()).toBe(30)
})

test('Time: a stall catches up by a quarter of a second at most', () => {
  const runner = new BattleRunner(ready.startWave().run, 0)
  runner.advance(600, 2)
  expect(runner.battle.tick).toBe(15)
})

test('Saves: a reload in mid-wave resumes at its tick, and ends in the same hash', async () => {
  await openRun(ready)
  await press('Start wave 1')
  pass(6)
  await user.keyboard('[F9]')
  await reload()
  pass(1)
  expect(tick()).toBe(180)
  await press('Resume')
  pass(70)
  expect(hashRun(run())).toBe(finalHash)
})

test('a save loaded in mid-wave takes over from the battle that was running', async () => {
  await openRun(ready)
  await press('Start wave 1')
  pass(2)
  await press('Menu')
  await press('Saves')
  await press('Save')
  await press('Close')
  await press('Resume', await screen.findByRole('dialog', { name: 'Pause' }))
  await dialogsClosed()
  pass(4)
  await press('Menu')
  await press('Saves')
  await user.click(await screen.findByRole('button', { name: 'Load' }))
  await dialogsClosed()
  expect([tick(), state().battle.tick]).toEqual([60, 60])
  await press('Resume')
  pass(70)
  expect(hashRun(run())).toBe(finalHash)
  expect(state().record?.recording.waves).toHaveLength(1)
})
