import { useRef } from 'react'
import { TURRET } from '../../../content/towers'
import { leadPoint } from '../../../rules/battle/launch'
import type { Tower } from '../../../rules/run'
import { battleSeconds } from '../battleSeconds'
import { useRig } from '../camera/rigContext'
import type { BattleFeed } from '../contract'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { chestHeightOf } from '../enemies/stature'
import { chance } from '../noise'
import { atHeight, placeAt, placeBetweenTicks, placeOf, stepTowards, type Place } from '../space'
import { useSubscription } from '../useSubscription'
import { aimAt, turnedTowards, type Aim } from './aim'
import type { Stance } from './drawTower'
import type { Graded } from './graded'
import { heartOf } from './towerLooks'

interface TurretProps {
  tower: Tower
  model: Graded
  /** Whether it points where its shot will meet the target, rather than at the target. */
  leads: boolean
  stanceOf: (tower: Tower) => Stance
  battle: BattleFeed | undefined
}

const RECOIL = { distance: 0.16, seconds: 0.25 }

function markOf({ battle, between }: BattleFeed, tower: Tower, leads: boolean): Place | undefined {
  const fighter = battle.fighters.find((candidate) => candidate.tower.id === tower.id)
  if (!fighter?.supply || fighter.target?.state !== 'alive') return undefined
  const height = chestHeightOf(fighter.target, battle.cover)
  return leads
    ? placeAt(leadPoint(fighter, fighter.target), height)
    : placeBetweenTicks(fighter.target, between, height)
}

/** A head that yaws and pitches after its tower's target, and kicks when it fires. */
export function Turret({ tower, model, leads, stanceOf, battle }: TurretProps): null {
  const rig = useRig()
  const { calm } = useStage()
  // At rest it is seen from the side, where its barrels can be counted.
  const aim = useRef<Aim>({ yaw: rig.view.yaw + (chance(tower.id) < 0.5 ? -1 : 1) * 0.95, pitch: 0.15 })
  const seconds = useRef({ drawn: 0, fired: -Infinity })

  useSubscription(battle?.onEvent, (event) => {
    if (battle && event.type === 'shot' && event.by.tower.id === tower.id) seconds.current.fired = battleSeconds(battle)
  })

  useDraw(({ fixtures }) => {
    const pivot = placeOf(tower.at, heartOf(tower))
    const now = battle ? battleSeconds(battle) : 0
    const mark = battle && markOf(battle, tower, leads)
    const step = TURRET.turnRate * Math.max(now - seconds.current.drawn, 0)
    if (mark) aim.current = turnedTowards(aim.current, aimAt(pivot, mark), step)
    seconds.current.drawn = now
    if (!battle) seconds.current.fired = -Infinity

    const stance = stanceOf(tower)
    const kick = Math.max(1 - Math.abs(now - seconds.current.fired) / RECOIL.seconds, 0) ** 2 * RECOIL.distance
    const at = stepTowards(atHeight(pivot, stance.at.y + heartOf(tower)), aim.current.yaw, calm ? 0 : -kick)
    fixtures.draw(model(tower.quality), { ...stance, ...aim.current, at })
  })

  return null
}
