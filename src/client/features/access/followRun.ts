import type { TFunction } from 'i18next'
import type { Services } from '../../app/services'
import type { AppState, AppStore } from '../../app/store'
import { levelName } from '../control/levels'
import { selectRun, selectStage } from '../run/runSelectors'
import { eventNews, phaseNews } from './runNews'

/** Leaks come in bursts, and each sentence takes a while to hear. */
const HEALTH_EVERY_MS = 4000

const stageOf = (state: AppState): string => `${state.record?.id} ${state.phase?.wave} ${selectStage(state)}`
const healthOf = (state: AppState): number => Math.ceil(state.battle.summary?.health ?? selectRun(state).player.health)

/** Tells `say` what happens in the run, and gives a function that stops. */
export function followRun(
  t: TFunction,
  store: AppStore,
  runEvents: Services['runEvents'],
  say: (line: string) => void,
): () => void {
  let stage: string | undefined
  let level = store.getState().control.level
  let toldHealth = 0
  let quietUntil = 0
  let stopped = false

  function look(): void {
    if (stopped) return
    const state = store.getState()
    const health = healthOf(state)
    if (level !== state.control.level) {
      level = state.control.level
      say(t('level.switch', { ns: 'content', level: t(`level.${levelName(level)}.name`, { ns: 'content' }) }))
    }
    if (stage !== stageOf(state)) {
      stage = stageOf(state)
      toldHealth = health
      if (!state.battle.waiting) say(phaseNews(t, selectRun(state)))
    } else if (health < toldHealth && Date.now() >= quietUntil) {
      say(t('healthLost', { ns: 'access', lost: toldHealth - health, health }))
      toldHealth = health
      quietUntil = Date.now() + HEALTH_EVERY_MS
    }
  }

  // After the events of the same change, so that the fifth stone is named before the phase that it ends.
  const stopLooking = store.subscribe(() => queueMicrotask(look))
  const stopListening = runEvents.subscribe((event) => {
    const news = eventNews(t, selectRun(store.getState()), event)
    if (news) say(news)
  })
  queueMicrotask(look)

  return () => {
    stopped = true
    stopLooking()
    stopListening()
  }
}
