import { useEffect, useState, type ReactNode } from 'react'
import { isOver } from '../../../rules/battle/stepBattle'
import { useServices } from '../../app/hooks'
import { everyFrame } from '../../platform/everyFrame'
import { canDrawWebGl } from '../../platform/webgl'
import type { Marks } from '../../scene/contract'
import Scene from '../../scene/Scene'
import { BattleClock } from '../battle/BattleClock'
import { useSceneSettings } from '../settings/useSceneSettings'
import { paradeBattle, paradeBoard } from './parade'

const NO_MARKS: Marks = { kept: [], craftable: [], ingredients: [], invited: [] }

/** A live battle behind the menu. It stands still under a dialog, and for a player who wants less motion. */
export default function Backdrop({ covered }: { covered: boolean }): ReactNode {
  const { runEvents } = useServices()
  const settings = useSceneSettings()
  const [drawable] = useState(canDrawWebGl)
  const [board] = useState(paradeBoard)
  const [clock, setClock] = useState(() => new BattleClock(paradeBattle(board)))
  const paused = covered || settings.calm

  useEffect(() => {
    if (paused || !drawable) return
    return everyFrame((seconds) => {
      clock.advance(seconds, 1)
      if (isOver(clock.battle)) setClock(new BattleClock(paradeBattle(board)))
    })
  }, [board, clock, drawable, paused])

  if (!drawable) return null
  return (
    <Scene
      showcase
      {...settings}
      {...{ board, paused }}
      battle={clock}
      projection="perspective"
      marks={NO_MARKS}
      onRunEvent={runEvents.subscribe}
    />
  )
}
