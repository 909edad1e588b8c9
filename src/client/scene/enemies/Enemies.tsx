import { useEffect, useState } from 'react'
import { Color } from 'three'
import { hexKey } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import type { Enemy } from '../../../rules/battle/battle'
import { battleSeconds } from '../battleSeconds'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { BattleFeed } from '../contract'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { lightAt } from '../levels'
import { PALETTE } from '../palette'
import { useSubscription } from '../useSubscription'
import { drawStatuses } from './drawStatuses'
import { drawTraits } from './drawTraits'
import { drawVitals } from './drawVitals'
import { lookOf } from './enemyLooks'
import { presenceOf } from './presence'

interface EnemiesProps {
  feed: BattleFeed
  selected: number | undefined
  labelled: boolean
}

/** In real time, and at most three a second, so that steady fire at 4× neither strobes nor keeps a spirit white. */
const FLASH = { seconds: 0.2, every: 0.34, strength: 0.6, squash: 0.14 }

const tint = new Color()

/** The trapped keep their colours, or they would merge with the amber that holds them. */
const tintOf = ({ slow, poison }: Enemy): string => (slow ? '#b4e6ff' : poison ? '#dcffb0' : PALETTE.white)

export function Enemies({ feed, selected, labelled }: EnemiesProps): null {
  const { paint, clock, calm } = useStage()
  const rig = useRig()
  const signScale = useSignScale()
  const [hitAt] = useState(() => new WeakMap<Enemy, number>())
  const [shown] = useState(() => new Set<Model>())
  const sinceHit = (enemy: Enemy): number => clock.now - (hitAt.get(enemy) ?? -Infinity)

  useSubscription(feed.onEvent, (event) => {
    if (event.type === 'hit' && !calm && sinceHit(event.enemy) >= FLASH.every) hitAt.set(event.enemy, clock.now)
  })

  // A wave's model leaves the graphics card with the wave.
  useEffect(
    () => () => {
      for (const model of shown) for (const layer of [paint.figures, paint.hiddenFigures]) layer.forget(model)
      shown.clear()
    },
    [feed, paint, shown],
  )

  useDraw(() => {
    const time = calm ? 0 : battleSeconds(feed)
    for (const enemy of feed.battle.enemies) {
      const { model, colour } = lookOf(enemy.kind)
      const presence = presenceOf(enemy, feed, rig.view)
      const { pose, feet, size, crown } = presence
      const sting = clamp(1 - sinceHit(enemy) / FLASH.seconds, 0, 1)

      shown.add(model)
      // A pool of light would wash out a flyer's shadow.
      if (enemy.traits.flying) paint.shadow(feet, size * 1.6, 0.55)
      else {
        paint.pool(feet, size * 2.6, colour, 0.4)
        paint.shadow(feet, size * 1.15, 0.6)
      }
      pose.stretch = (pose.stretch ?? 1) * (1 - sting * FLASH.squash)
      pose.tint = tint.copy(rgb(tintOf(enemy))).multiplyScalar(lightAt(feet.y))
      pose.flash = sting * FLASH.strength
      paint.figures.draw(model, pose)
      if (feet.y < 0 || feed.battle.cover.has(hexKey(enemy.at))) paint.hiddenFigures.draw(model, pose)
      drawTraits(paint, presence, feed.battle, time)
      drawStatuses(paint, presence, time)
      if (labelled) drawVitals(paint, enemy, crown, signScale())
      if (enemy.id === selected) paint.decal('ring', { at: feet, size: size * 1.2 + 0.6, colour: PALETTE.selected })
    }
  })

  return null
}
