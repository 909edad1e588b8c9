import { useState, type ReactNode } from 'react'
import { seededDraws } from '../../../lib/random'
import { newRun } from '../../../rules/newRun'
import { useAppSelector, useServices } from '../../app/hooks'
import { canDrawWebGl } from '../../platform/webgl'
import type { Marks } from '../../scene/contract'
import Scene from '../../scene/Scene'
import { useSceneSettings } from '../settings/useSceneSettings'

const NO_MARKS: Marks = { kept: [], craftable: [], ingredients: [], invited: [] }
const SEED = 'tanabata'

/** The player's own island behind the menu, or an untouched one. */
export default function Backdrop({ paused }: { paused: boolean }): ReactNode {
  const { runEvents } = useServices()
  const { graphics, calm } = useSceneSettings()
  const own = useAppSelector((state) => state.board)
  const [board] = useState(
    () => own ?? newRun({ mode: 'classic', seed: SEED, difficulty: 'normal' }, seededDraws(SEED)).board,
  )
  const [drawable] = useState(canDrawWebGl)
  if (!drawable) return null

  return (
    <Scene
      showcase
      {...{ board, graphics, calm, paused }}
      projection="perspective"
      marks={NO_MARKS}
      onRunEvent={runEvents.subscribe}
    />
  )
}
