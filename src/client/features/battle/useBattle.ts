import { useEffect, useMemo } from 'react'
import { isOver } from '../../../rules/battle/stepBattle'
import { waveResult } from '../../../rules/battle/wave'
import { useAppSelector, useAppStore, useServices } from '../../app/hooks'
import type { AppStore } from '../../app/store'
import { everyFrame } from '../../platform/everyFrame'
import { selectRun } from '../run/runSelectors'
import { endWave } from '../run/runThunks'
import { BattleRunner } from './BattleRunner'
import { battleProgressed } from './battleSlice'
import { holdWave } from './pauseThunks'
import { summarise } from './summary'

export const SUMMARY_EVERY_SECONDS = 0.2

/** A runner outlives its run for a moment when another is loaded, and must then say nothing. */
const isCurrent = (store: AppStore, runner: BattleRunner): boolean => selectRun(store.getState()) === runner.run

function report(store: AppStore, runner: BattleRunner): void {
  if (isCurrent(store, runner)) store.dispatch(battleProgressed(summarise(runner.battle)))
}

/** Advances the battle on every frame until it ends or the returned function is called. */
function drive(store: AppStore, runner: BattleRunner): () => void {
  let unreported = 0
  const stop = everyFrame((seconds) => {
    if (!isCurrent(store, runner)) return stop()
    runner.advance(seconds, store.getState().battle.speed)
    if (isOver(runner.battle)) return store.dispatch(endWave(waveResult(runner.run, runner.battle)))
    unreported += seconds
    if (unreported < SUMMARY_EVERY_SECONDS) return
    unreported = 0
    report(store, runner)
  })
  return stop
}

/** The present wave's battle, if there is one. It runs unless `halted`, and hiding or leaving it pauses it. */
export function useBattle(halted: boolean): BattleRunner | undefined {
  const store = useAppStore()
  const run = useAppSelector(selectRun)
  const runner = useMemo(
    () => (run.phase.name === 'wave' ? new BattleRunner(run, store.getState().battle.tick) : undefined),
    [run, store],
  )

  const { battleEvents } = useServices()
  useEffect(() => runner?.onEvent(battleEvents.emit), [runner, battleEvents])

  // Cleaned up before the effect below, so that its last report is of a paused wave and is saved at once.
  useEffect(() => () => store.dispatch(holdWave()), [store])

  useEffect(() => {
    if (!runner) return
    report(store, runner)
    if (halted) return

    const pauseIfHidden = (): void => {
      if (document.hidden) store.dispatch(holdWave())
    }
    document.addEventListener('visibilitychange', pauseIfHidden)
    const stop = drive(store, runner)
    return () => {
      stop()
      document.removeEventListener('visibilitychange', pauseIfHidden)
      report(store, runner)
    }
  }, [store, runner, halted])

  return runner
}
