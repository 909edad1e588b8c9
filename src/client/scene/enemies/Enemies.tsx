import { useState } from 'react'
import { clamp } from '../../../lib/maths'
import type { Enemy } from '../../../rules/battle/battle'
import { pointAlong } from '../../../rules/battle/walk'
import { ENEMY_COLOURS } from '../../ui/colours'
import { battleSeconds } from '../battleSeconds'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { BattleFeed } from '../contract'
import { rgb } from '../draw/rgb'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { atHeight, groundDistance, HEX_WIDTH, placeAt, placeBetweenTicks, yawTowards, type Place } from '../space'
import { useSubscription } from '../useSubscription'
import { drawTraits } from './drawTraits'
import { drawVitals } from './drawVitals'
import { lookOf } from './enemyLooks'
import { altitudeOf, heightOf, sizeOf } from './stature'

interface EnemiesProps {
  feed: BattleFeed
  selected: number | undefined
  labelled: boolean
}

const FLASH = { seconds: 0.2, strength: 0.55 }
/** It faces along the chord of this much of its path, in hexes, which rounds its turns. */
const TURNING_SPAN = { behind: 0.35, ahead: 0.45 }
/** It swells out of the torii over this many hexes. */
const EMERGING = 0.6

function headingOf({ path }: Enemy, walked: number): number {
  const along = (offset: number): Place => placeAt(pointAlong(path, clamp(walked + offset, 0, path.length - 1)))
  return yawTowards(along(-TURNING_SPAN.behind), along(TURNING_SPAN.ahead))
}

/** Faces the viewer, turned only a little the way it is going, so that a flat spirit is never seen edge on. */
const sidling = (heading: number, viewYaw: number): number => viewYaw + Math.sin(heading - viewYaw) * 0.7

const tintOf = ({ slow, poison }: Enemy): string => (slow ? '#a8d8ff' : poison ? '#d4ff9a' : PALETTE.white)

export function Enemies({ feed, selected, labelled }: EnemiesProps): null {
  const rig = useRig()
  const signScale = useSignScale()
  const [hitAt] = useState(() => new WeakMap<Enemy, number>())

  useSubscription(feed.onEvent, (event) => {
    if (event.type !== 'hit') return
    // One flash ends before the next begins, or steady fire would keep a spirit white.
    const now = battleSeconds(feed)
    if (now - (hitAt.get(event.enemy) ?? -Infinity) >= FLASH.seconds) hitAt.set(event.enemy, now)
  })

  useDraw((paint) => {
    const now = battleSeconds(feed)
    for (const enemy of feed.battle.enemies) {
      const look = lookOf(enemy.kind)
      const feet = placeBetweenTicks(enemy, feed.between, altitudeOf(enemy))
      const walked = enemy.progress - groundDistance(feet, placeAt(enemy)) / HEX_WIDTH
      const size = sizeOf(enemy) * clamp(0.3 + walked / EMERGING, 0.3, 1)
      const { rise, ...step } = look.gait(walked + enemy.id * 0.37)
      const [yaw, height] = [headingOf(enemy, walked), heightOf(enemy)]
      const sinceHit = now - (hitAt.get(enemy) ?? -Infinity)

      paint.pool(feet, size * 2.6, ENEMY_COLOURS[enemy.kind], 0.4)
      paint.shadow(feet, size * 1.15, 0.6)
      paint.figures.draw(look.model, {
        ...step,
        at: atHeight(feet, feet.y + rise * size),
        yaw: look.frontal ? sidling(yaw, rig.view.yaw) : yaw,
        size,
        tint: rgb(tintOf(enemy)),
        flash: clamp(1 - sinceHit / FLASH.seconds, 0, 1) ** 2 * FLASH.strength,
      })
      drawTraits(paint, { enemy, feet, yaw, size, height }, feed.battle, now)
      if (labelled) {
        const at = atHeight(feet, feet.y + height + (enemy.elite ? 1.4 : 0.8))
        drawVitals(paint, enemy, feed.battle.tick, { at, scale: signScale(), length: look.size })
      }
      if (enemy.id === selected) paint.decal('ring', { at: feet, size: size * 1.2 + 0.6, colour: PALETTE.selected })
    }
  })

  return null
}
