import { expect, test } from 'vitest'
import { Projector } from '../../../../src/client/features/replay/Projector'
import type { ReplayView } from '../../../../src/client/features/replay/replayView'
import { hex } from '../../../../src/lib/hex'
import { hashRun } from '../../../../src/rules/recording'
import { changed, played, surrender, threeWaves, wrongInWave2 } from './replays'

function watchedOut(projector: Projector, frameSeconds = 0.25): ReplayView {
  while (!projector.getView().ending) projector.advance(frameSeconds)
  return projector.getView()
}

function sought(projector: Projector, wave: number): ReplayView {
  projector.seek(wave)
  projector.continueSeek(Infinity)
  return projector.getView()
}

test.each([
  [0, 1 / 120],
  [5, 0.25],
])('Time: %i steps faster and at %f s a frame, it ends in the run that was recorded', (steps, frameSeconds) => {
  const projector = new Projector(threeWaves)
  projector.changeSpeed(steps)
  expect(watchedOut(projector, frameSeconds)).toMatchObject({ ending: 'unfinished', run: played.run })
})

test('a command takes half a second, a battle runs at 30 ticks a second, and a pause holds both', () => {
  const projector = new Projector(surrender)
  const afterQuarters = (count: number): ReplayView => {
    for (let frame = 0; frame < count; frame++) projector.advance(0.25)
    return projector.getView()
  }
  expect(afterQuarters(1).run.phase.name).toBe('build')
  expect(afterQuarters(1).run.phase.name).toBe('select')
  expect(afterQuarters(2 + 4).runner?.battle.tick).toBe(30)
  projector.setPaused(true)
  expect(afterQuarters(4).runner?.battle.tick).toBe(30)
})

test('a seek works in slices, lands on the start of the round, and is instant the second time', () => {
  const projector = new Projector(threeWaves)
  projector.seek(3)
  projector.continueSeek(0)
  expect(projector.getView().seeking).toBe(3)
  const { run } = sought(projector, 3)
  expect(hashRun(run)).toBe(played.recording.waves[1]?.hash)

  projector.seek(1)
  expect(projector.getView().board.towers).toEqual([])
  projector.seek(99)
  expect(projector.getView()).toMatchObject({ seeking: undefined, run })
  expect(watchedOut(projector).run).toEqual(played.run)
})

test('a wave that differs from its record stops both watching and seeking', () => {
  const stopped = { ending: 'differs', run: { phase: { wave: 2 } } }
  expect(watchedOut(new Projector(wrongInWave2))).toMatchObject(stopped)
  expect(sought(new Projector(wrongInWave2), 3)).toMatchObject({ ...stopped, seeking: undefined })
})

test('a command that the rules refuse stops it', () => {
  const replay = changed(surrender, { commands: [{ type: 'place', at: hex(60, 60) }, ...surrender.recording.commands] })
  expect(watchedOut(new Projector(replay)).ending).toBe('refused')
})

test('a run that was left in mid-wave ends before that wave', () => {
  expect(watchedOut(new Projector(changed(surrender, { waves: [] })))).toMatchObject({
    ending: 'unfinished',
    health: 100,
  })
})
