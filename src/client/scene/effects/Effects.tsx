import { useThree } from '@react-three/fiber'
import { useState } from 'react'
import { ASCENT } from '../camera/flights'
import { useRig } from '../camera/rigContext'
import type { SceneProps } from '../contract'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { useSubscription } from '../useSubscription'
import { battleEffects } from './battleEffects'
import type { Effect } from './effect'
import { Playlist } from './Playlist'
import { runEffects } from './runEffects'

const MOST_EFFECTS = { lavish: 90, plain: 45 }

/** Plays what events look like. They run in real time, so that they can still be seen at 4×. */
export function Effects({ board, battle, onRunEvent }: Pick<SceneProps, 'board' | 'battle' | 'onRunEvent'>): null {
  const { clock, lavish, calm, paused } = useStage()
  const rig = useRig()
  const invalidate = useThree((state) => state.invalidate)
  const [playlist] = useState(() => new Playlist())

  function play(effects: readonly Effect[]): void {
    // In a pause they would hang in the air.
    if (paused) return
    playlist.add(effects, calm)
    invalidate()
  }

  useSubscription(onRunEvent, (event) => {
    if (event.type === 'won' && !calm && !paused) rig.fly(ASCENT)
    play(runEffects(event, board, rig))
  })
  useSubscription(battle?.onEvent, (event) => {
    const most = MOST_EFFECTS[lavish ? 'lavish' : 'plain']
    if (battle && playlist.admits(event, clock.now, most, calm)) play(battleEffects(event, battle))
  })

  useDraw((paint) => {
    if (playlist.length > 0 && !paused) invalidate()
    playlist.draw(paint, clock.now, calm)
  })

  return null
}
