import { describe, expect, test, vi } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import { pauseSet } from '../../../../src/client/features/battle/battleSlice'
import { BattleRunner } from '../../../../src/client/features/battle/BattleRunner'
import { cursorMoved, fingerAimed } from '../../../../src/client/features/control/controlSlice'
import { Projector } from '../../../../src/client/features/replay/Projector'
import { runOpened } from '../../../../src/client/features/run/runActions'
import { selectRun } from '../../../../src/client/features/run/runSelectors'
import { play } from '../../../../src/client/features/run/runThunks'
import { settingsChanged } from '../../../../src/client/features/settings/settingsSlice'
import { battleCue, runCue } from '../../../../src/client/features/sound/eventCues'
import { hearReplays } from '../../../../src/client/features/sound/hearReplays'
import { hearStore } from '../../../../src/client/features/sound/hearStore'
import { joinSound } from '../../../../src/client/features/sound/joinSound'
import { mixOf } from '../../../../src/client/features/sound/mix'
import { soundInstead } from '../../../../src/client/features/sound/screening'
import { stateCue } from '../../../../src/client/features/sound/stateCues'
import { createVibration } from '../../../../src/client/features/sound/vibration'
import { hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import type { Command } from '../../../../src/rules/commands'
import { aLoneTab, defended, gameOf, mine } from '../../support/games'
import { threeWaves } from '../replay/replays'

const FREE = [hex(3, 0), hex(0, 3), hex(-3, 0), hex(0, -3), hex(3, -3)]
const TO_WAVE: Command[] = [{ type: 'endBuild' }, { type: 'startWave' }]

async function aGame(built = mine, commands: Command[] = []) {
  const { store } = await boot({ tab: aLoneTab() })
  store.dispatch(runOpened(gameOf(built)))
  for (const command of commands) store.dispatch(play(command))
  return store
}

function aMotor() {
  const vibrate = vi.fn()
  vi.stubGlobal('navigator', { languages: ['en'], vibrate })
  return vibrate
}

test('a better stone rings higher', () => {
  const cues = [1, 3, 5].map((quality) => runCue({ type: 'placed', at: hex(0, 0), kind: 'TA', quality }))
  expect(cues).toEqual([0, 2, 4].map((steps) => ['place', steps]))
})

test('a battle has a voice for each family of tower, and for hits and kills', async () => {
  const runner = new BattleRunner(selectRun((await aGame(defended, TO_WAVE)).getState()), 0)
  const heard = new Set<string>()
  runner.onEvent((event) => heard.add(battleCue(event)[0]))
  for (let frame = 0; frame < 40; frame++) runner.advance(0.25, 4)
  expect([...heard]).toEqual(expect.arrayContaining(['physical', 'pure', 'hit', 'kill']))
  expect(heard).not.toContain('leak')
})

test('aiming, refusals, keeping and the effects slider are heard, each once', async () => {
  const store = await aGame(mine.atWave(4))
  const heard: string[] = []
  let before = store.getState()
  store.subscribe(() => {
    heard.push(...(stateCue(store.getState(), before) ?? []).map(String))
    before = store.getState()
  })
  for (const action of [cursorMoved(hex(3, 0)), cursorMoved(hex(3, 0)), fingerAimed(hex(3, 0))]) store.dispatch(action)
  for (let twice = 0; twice < 2; twice++) store.dispatch(play({ type: 'place', at: hex(0, 0) }))
  store.dispatch(settingsChanged({ music: 10 }))
  store.dispatch(settingsChanged({ effects: 10 }))
  for (const at of FREE) store.dispatch(play({ type: 'place', at }))
  const { at } = required(selectRun(store.getState()).board.towers.findLast(({ kind }) => kind !== 'MINER'))
  for (let twice = 0; twice < 2; twice++) store.dispatch(play({ type: 'toggleKeep', at }))
  expect(heard).toEqual(['hover', 'aim', 'refuse', 'refuse', 'sample', 'keep', 'release'])
})

describe('the mix', () => {
  const at = (path: string, hidden = false) => ({ path, hidden })

  test.each([
    ['/', 1, TO_WAVE, 'menu', false],
    ['/game', 1, [], 'build', false],
    ['/game/pause', 1, [], 'build', true],
    ['/game/recipes', 1, [], 'build', false],
    ['/game', 1, TO_WAVE, 'wave', false],
    ['/game/recipes', 1, TO_WAVE, 'wave', true],
    ['/game/pause/settings', 1, TO_WAVE, 'wave', false],
    ['/game', 10, TO_WAVE, 'boss', false],
    ['/pond/rods', 1, [], 'pond', false],
    ['/aquarium', 1, [], 'pond', false],
  ])('at %s in wave %i after %j is “%s”, ducked: %s', async (path, wave, commands, mood, ducked) => {
    const store = await aGame(mine.atWave(wave), commands)
    expect(mixOf(store.getState(), at(path))).toEqual({ mood, ducked, music: 50, effects: 70 })
  })

  test('is ducked on pause, and silent in a hidden tab', async () => {
    const store = await aGame(mine, TO_WAVE)
    store.dispatch(pauseSet(true))
    expect(mixOf(store.getState(), at('/game', true))).toMatchObject({ ducked: true, music: 0, effects: 0 })
  })

  test('is muted by F8, which is saved and leaves the volumes as they were', async () => {
    const store = await aGame()
    joinSound(store, undefined)(new KeyboardEvent('keydown', { code: 'F8' }))
    expect(mixOf(store.getState(), at('/game'))).toMatchObject({ music: 0, effects: 0 })
    expect(JSON.parse(localStorage['tanabata.settings'])).toMatchObject({ sound: 'off', music: 50, effects: 70 })
  })
})

test('a replay is heard at its speed, but not while it seeks or once it is left', () => {
  const heard = vi.fn()
  hearReplays(heard, () => undefined)
  const projector = new Projector(threeWaves)
  const leave = soundInstead({ projector })
  const watch = () => Array.from({ length: 60 }, () => projector.advance(0.25))

  projector.seek(2)
  while (projector.getView().seeking) projector.continueSeek(100)
  expect(heard).not.toHaveBeenCalled()

  projector.changeSpeed(1)
  watch()
  expect(heard).toHaveBeenCalledWith(['waveStart'], 2)
  expect(heard).toHaveBeenCalledWith(['hit', expect.any(Number)], 2)

  leave()
  heard.mockClear()
  watch()
  expect(heard).not.toHaveBeenCalled()
})

test('a game on a store of its own is heard while it is shown, at the player’s own volume', async () => {
  const [own, other] = [await aGame(), await aGame(mine.atWave(7))]
  const heard: unknown[] = []
  hearStore(own, ({ phase, settings }) => heard.push([phase?.wave, phase?.name, settings.music]))
  const leave = soundInstead({ store: other })
  own.dispatch(settingsChanged({ music: 10 }))
  other.dispatch(play({ type: 'endBuild' }))
  expect(heard.at(-1)).toEqual([7, 'select', 10])
  leave()
  expect(heard.at(-1)).toEqual([1, 'build', 10])
})

describe('vibration', () => {
  test.each([
    ['on', 1],
    ['off', 0],
  ] as const)('set %s, shakes %i time(s) for a stone, even without Web Audio', async (vibration, times) => {
    const store = await aGame()
    const motor = aMotor()
    joinSound(store, undefined)
    store.dispatch(settingsChanged({ vibration }))
    store.dispatch(play({ type: 'place', at: hex(3, 0) }))
    expect(motor).toHaveBeenCalledTimes(times)
  })

  test('rests between leaks, but not before a defeat', () => {
    const motor = aMotor()
    const vibrate = createVibration()
    const clock = vi.spyOn(performance, 'now')
    for (let ms = 0; ms < 1000; ms += 10) {
      clock.mockReturnValue(ms)
      vibrate('leak')
      vibrate('hit')
    }
    expect(motor).toHaveBeenCalledTimes(3)
    vibrate('defeat')
    expect(motor).toHaveBeenCalledTimes(4)
  })
})
