import { describe, expect, test, vi } from 'vitest'
import { createEmitter } from '../../../src/client/app/emitter'
import { createStore, type AppStore } from '../../../src/client/app/store'
import { battleProgressed, pauseSet, speedCycled } from '../../../src/client/features/battle/battleSlice'
import { summarise } from '../../../src/client/features/battle/summary'
import * as control from '../../../src/client/features/control/controlSlice'
import { noticed, noticeDismissed } from '../../../src/client/features/notices/noticesSlice'
import { runChanged, runOpened } from '../../../src/client/features/run/runActions'
import { endWave, play } from '../../../src/client/features/run/runThunks'
import * as saves from '../../../src/client/features/saves/savesSlice'
import { projectionToggled, settingsChanged } from '../../../src/client/features/settings/settingsSlice'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'
import { hex } from '../../../src/lib/hex'
import { runBattle } from '../../../src/rules/battle/stepBattle'
import { startBattle, waveResult } from '../../../src/rules/battle/wave'
import type { RunEvent } from '../../../src/rules/commands'
import { aRun, type TestRun } from '../../support/aRun'
import { aLoneTab, defended, gameOf } from '../support/games'

function storeWith(built?: TestRun, runEvents = createEmitter<RunEvent>()): AppStore {
  const { store } = createStore({ shelf: openSaveShelf(), tab: aLoneTab(), runEvents, battleEvents: createEmitter() })
  if (built) store.dispatch(runOpened(gameOf(built)))
  return store
}

const fighting = defended.startWave()
const battleAt = (tick?: number) => runBattle(startBattle(fighting.run, fighting.draws), tick)
const finish = endWave(waveResult(fighting.run, battleAt()))
const place = { type: 'place', at: hex(3, 3) } as const

describe('player, phase, board and record', () => {
  test('are empty until a run is opened', () => {
    expect(storeWith().getState()).toMatchObject({ player: null, phase: null, board: null, record: null })
  })

  test('each take their part of a command, which is recorded and announced', () => {
    const [events, heard] = [createEmitter<RunEvent>(), vi.fn()]
    events.subscribe(heard)
    const { dispatch, getState } = storeWith(aRun(), events)
    dispatch(play(place))
    expect(getState()).toMatchObject({
      phase: { name: 'build', stonesPlaced: 1 },
      board: { towers: [{ kind: 'MINER', at: hex(3, 3) }] },
      record: { settings: { mode: 'classic', seed: 'test' }, recording: { commands: [place], waves: [] } },
    })
    expect(heard.mock.calls).toEqual([[{ type: 'placed', at: hex(3, 3), kind: 'MINER', quality: 1 }]])
  })

  test('a refused command leaves only a notice', () => {
    const { dispatch, getState } = storeWith(aRun())
    const before = getState()
    dispatch(play({ type: 'place', at: hex(12, 0) }))
    expect({ ...getState(), notices: before.notices }).toEqual(before)
    expect(getState().notices.shown).toMatchObject([{ type: 'refused', refusal: { code: 'landmark' } }])
  })

  test('the end of a wave pays the player, opens the next round and is recorded', () => {
    const { dispatch, getState } = storeWith(fighting)
    dispatch(finish)
    expect(getState()).toMatchObject({
      player: { health: 100, experience: 50 },
      phase: { name: 'build', wave: 2 },
      record: { recording: { commands: [], waves: [{ wave: 1, kills: 5, leaks: 0 }] } },
    })
  })

  test('another run leaves nothing of the last', () => {
    const { dispatch, getState } = storeWith(aRun())
    const other = aRun({ seed: 'other' }).player({ health: 7 })
    for (const action of [speedCycled(), control.selected({ at: hex(3, 3) })]) dispatch(action)
    dispatch(play(place))
    dispatch(runOpened(gameOf(other)))
    expect(getState()).toEqual(storeWith(other).getState())
  })
})

describe('battle', () => {
  test('the speed goes 2×, 4×, 1×', () => {
    const { dispatch, getState } = storeWith()
    expect([1, 2, 3].map(() => dispatch(speedCycled()) && getState().battle.speed)).toEqual([2, 4, 1])
  })

  test('a run opens paused only in mid-wave, at its saved tick', () => {
    const { dispatch, getState } = storeWith(defended)
    expect(getState().battle.paused).toBe(false)
    dispatch(runOpened({ ...gameOf(fighting), tick: 90 }))
    expect(getState().battle).toEqual({ speed: 1, paused: true, tick: 90 })
  })

  test('only the speed outlasts a wave', () => {
    const { dispatch, getState } = storeWith(fighting)
    for (const action of [speedCycled(), pauseSet(true), battleProgressed(summarise(battleAt(60)))]) dispatch(action)
    expect(getState().battle.tick).toBe(60)
    dispatch(finish)
    expect(getState().battle).toEqual({ speed: 2, paused: false, tick: 0 })
  })
})

describe('control', () => {
  test("after a command a mouse's cursor stays, and a finger's goes", () => {
    const { dispatch, getState } = storeWith(aRun())
    dispatch(control.cursorMoved(hex(3, 3)))
    dispatch(play(place))
    expect(getState().control.cursor).toEqual(hex(3, 3))
    dispatch(control.fingerAimed(hex(4, 3)))
    dispatch(play({ type: 'place', at: hex(4, 3) }))
    expect(getState().control).toMatchObject({ cursor: undefined, aimed: false })
  })

  test('a change to the board drops whatever pointed into the old one', () => {
    const { dispatch, getState } = storeWith(defended)
    dispatch(control.toolTaken({ type: 'link', from: hex(1, 0) }))
    dispatch(control.marksSet([1]))
    dispatch(control.selected({ at: hex(1, 0) }))
    dispatch(control.asked({ type: 'remove', at: hex(1, 0) }))
    dispatch(control.debugToggled())
    dispatch(play({ type: 'remove', at: hex(1, 0) }))
    expect(getState().control).toEqual({ tool: { type: 'stone' }, aimed: false, marked: [], debug: true })
  })
})

describe('saves', () => {
  test('a dismissed warning stays away while storage keeps failing, and returns for a new failure', () => {
    const { dispatch, getState } = storeWith()
    for (const action of [saves.storageFailed('full'), saves.troubleDismissed(true), saves.storageFailed('full')]) {
      dispatch(action)
    }
    expect(getState().saves).toMatchObject({ trouble: 'full', troubleDismissed: true })
    for (const action of [saves.storageRecovered(), saves.storageFailed('forbidden')]) dispatch(action)
    expect(getState().saves).toMatchObject({ trouble: 'forbidden', troubleDismissed: false })
  })
})

describe('settings', () => {
  test('a change leaves the others alone', () => {
    const { dispatch, getState } = storeWith()
    const before = getState().settings
    dispatch(settingsChanged({ language: 'ru' }))
    dispatch(projectionToggled())
    expect(getState().settings).toEqual({ ...before, language: 'ru', projection: 'orthographic' })
  })
})

describe('notices', () => {
  const typesIn = (store: AppStore): string[] => store.getState().notices.shown.map(({ type }) => type)
  const afterBoss = runChanged({
    run: defended.run,
    events: [
      { type: 'starEarned', at: hex(1, 0), kind: 'TA', stars: 1 },
      { type: 'levelReached', level: 2 },
      { type: 'starfall' },
    ],
  })

  test('a refusal replaces the one before, and goes with the next good command', () => {
    const store = storeWith(aRun())
    store.dispatch(play({ type: 'place', at: hex(12, 0) }))
    store.dispatch(play({ type: 'remove', at: hex(3, 3) }))
    expect(store.getState().notices.shown).toMatchObject([{ refusal: { code: 'noTower' } }])
    store.dispatch(play(place))
    expect(typesIn(store)).toEqual([])
  })

  test('the latest three are shown, and each can be dismissed', () => {
    const store = storeWith(defended)
    store.dispatch(noticed({ type: 'saved', name: 'one' }))
    store.dispatch(afterBoss)
    expect(typesIn(store)).toEqual(['starEarned', 'levelReached', 'starfall'])
    store.dispatch(noticeDismissed(2))
    expect(typesIn(store)).toEqual(['starEarned', 'starfall'])
  })

  test('good news does not push out a serious notice', () => {
    const store = storeWith(defended)
    store.dispatch(noticed({ type: 'fileUnreadable' }))
    store.dispatch(afterBoss)
    expect(typesIn(store)).toEqual(['fileUnreadable', 'levelReached', 'starfall'])
  })
})
