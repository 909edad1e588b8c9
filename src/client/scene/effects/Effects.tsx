import { useThree } from '@react-three/fiber'
import { useRef } from 'react'
import type { SceneProps } from '../contract'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { useSubscription } from '../useSubscription'
import { battleEffects } from './battleEffects'
import type { Effect } from './effect'
import { runEffects } from './runEffects'

/** With this many under way, a battle's further effects are skipped. */
const CROWDED = { lavish: 220, plain: 70 }

/** Plays what events look like. They run in real time, so that they can still be seen at 4×. */
export function Effects({ board, battle, onRunEvent }: Pick<SceneProps, 'board' | 'battle' | 'onRunEvent'>): null {
  const { lavish, paused } = useStage()
  const invalidate = useThree((state) => state.invalidate)
  const playing = useRef<{ effect: Effect; startsAt?: number }[]>([])

  function play(effects: readonly Effect[]): void {
    // In a pause they would hang in the air.
    if (paused) return
    playing.current.push(...effects.map((effect) => ({ effect })))
    invalidate()
  }

  useSubscription(onRunEvent, (event) => play(runEffects(event, board)))
  useSubscription(battle?.onEvent, (event) => {
    if (battle && playing.current.length < CROWDED[lavish ? 'lavish' : 'plain']) play(battleEffects(event, battle))
  })

  useDraw((paint, { now }) => {
    if (playing.current.length > 0 && !paused) invalidate()
    playing.current = playing.current.filter((play) => {
      // Timed from its first frame, so that the briefest is seen even at a few frames a second.
      play.startsAt ??= now + (play.effect.delay ?? 0)
      const age = (now - play.startsAt) / play.effect.seconds
      if (age >= 0 && age < 1) play.effect.draw(paint, age)
      return age < 1
    })
  })

  return null
}
