import { shallowEqual } from 'react-redux'
import { asGamePath } from '../../app/navigation'
import type { AppStore } from '../../app/store'
import { Sound, type Mix } from '../../sound/Sound'
import type { Cue } from '../../sound/voices'
import { pondCues } from '../pond/pondSounds'
import { settingsChanged } from '../settings/settingsSlice'
import { battleCue } from './eventCues'
import { hearReplays } from './hearReplays'
import { hearRun } from './hearRun'
import { hearStore } from './hearStore'
import { mixOf } from './mix'
import { screening } from './screening'
import { stateCue } from './stateCues'
import { createVibration } from './vibration'

const MUTE_KEY = 'F8'
/** A button that has voices of its own does not click as well. */
const PRESSABLE = 'button:not([data-voiced]), a, summary, [type=radio], [type=checkbox]'

const isPress = ({ type, target }: Event): boolean =>
  type === 'click' && target instanceof Element && target.closest(PRESSABLE) !== null

const isMuteKey = (event: Event): boolean =>
  event instanceof KeyboardEvent &&
  event.code === MUTE_KEY &&
  !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)

/** Joins sound and vibration to the game for as long as the page lives. Gives what to do on each gesture. */
export function joinSound(store: AppStore, context: AudioContext | undefined): (gesture: Event) => void {
  const sound = context && new Sound(context)
  const vibrate = createVibration()
  let state = store.getState()
  let mix: Mix | undefined

  function remix(): void {
    const replay = screening.shown.projector?.getView()
    const address = location.hash.slice(1)
    const path = screening.shown.store ? asGamePath(address) : address
    const next = mixOf(state, { path, hidden: document.hidden, replay })
    if (!shallowEqual(next, mix)) sound?.setMix((mix = next))
  }

  function play(cue: Cue, speed?: number): void {
    sound?.play(cue, speed)
    if (state.settings.vibration === 'on') vibrate(cue[0])
  }

  hearStore(store, (next, before) => {
    state = next
    remix()
    const cue = before && stateCue(state, before)
    if (cue) play(cue)
  })
  const { battleEvents } = store.dispatch((_dispatch, _getState, services) => services)
  hearRun(store, play)
  pondCues.subscribe(play)
  screening.cues.subscribe(play)
  battleEvents.subscribe((event) => play(battleCue(event), state.battle.speed))
  hearReplays((cue, speed) => sound?.play(cue, speed), remix)
  addEventListener('hashchange', remix)
  document.addEventListener('visibilitychange', remix)

  return (gesture) => {
    sound?.wake()
    if (isPress(gesture)) play(['press'])
    if (isMuteKey(gesture)) store.dispatch(settingsChanged({ sound: state.settings.sound === 'on' ? 'off' : 'on' }))
  }
}
