import { useMemo, useRef } from 'react'
import { hexDistance, type Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import { litCheckpoints } from '../../../rules/battle/wave'
import type { Route } from '../../../rules/map/route'
import type { GameMap } from '../../../rules/run'
import { drawHexMark } from '../board/drawHexMark'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { BattleFeed } from '../contract'
import { NUMERALS } from '../draw/glyphs'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf, stepTowards, yawTowards, type Place } from '../space'
import { paperLantern } from './gateModels'
import { headroomOver } from './headroom'

interface CheckpointsProps {
  map: GameMap
  route: Route
  battle: BattleFeed | undefined
}

/** It grows a little from afar, to keep its numeral legible. */
const SIZE = { least: 1.2, most: 1.7 }
/** At rest. It rises to let a spirit pass beneath, and sinks by so much a second, even if the spirit is gone at once. */
const HEIGHT = 2.6
const SINKING = 2
/** Spirits lean back from the camera, so the steeper the view, the higher it must go to be seen above one. */
const LEAST_FORESHORTENING = 0.7
/** How it gives way when it would hide a tunnel's mouth: it comes to be seen against its own tile. */
const DODGE = { nearer: 1.7, lower: 0.3, smaller: 0.25 }

function mouthNear({ terrain }: GameMap, at: Hex): Place | undefined {
  const stair = terrain?.stairs.find(({ kind, low }) => kind === 'mouth' && hexDistance(low, at) <= 3)
  return stair && placeOf(stair.low)
}

/** Numbered lanterns, which blaze up once a whole wave has passed them. */
export function Checkpoints({ map, route, battle }: CheckpointsProps): null {
  const rig = useRig()
  const signScale = useSignScale()
  const mouths = useMemo(() => map.checkpoints.map((at) => mouthNear(map, at)), [map])
  const aloft = useRef({ heights: [HEIGHT], at: 0 })

  useDraw((paint, { idle, now }) => {
    const passed = battle ? litCheckpoints(battle.battle, route) : 0
    const fullSize = clamp(signScale(), SIZE.least, SIZE.most)
    const foreshortening = Math.max(Math.cos(rig.view.pitch), LEAST_FORESHORTENING)
    const { heights, at: then } = aloft.current
    aloft.current.at = now
    for (const [index, hex] of map.checkpoints.entries()) {
      const lit = index < passed
      const mouth = mouths[index]
      const needed = battle ? headroomOver(hex, battle.battle.enemies) / foreshortening + fullSize * 1.3 : 0
      const height = (heights[index] = Math.max(HEIGHT, needed, (heights[index] ?? 0) - (now - then) * SINKING))
      const hung = placeOf(hex, height + Math.sin(idle * 1.2 + index) * 0.08)
      const inTheWay = mouth ? Math.max(Math.cos(yawTowards(mouth, hung) - rig.view.yaw), 0) : 0
      const at = mouth ? stepTowards(hung, rig.view.yaw, inTheWay * DODGE.nearer, -inTheWay * DODGE.lower) : hung
      const size = fullSize * (1 - inTheWay * DODGE.smaller)
      const colour = lit ? '#ffd75e' : '#f2573c'
      drawHexMark(paint, 'hex', hex, { colour, opacity: 0.4 })
      drawHexMark(paint, 'hexOutline', hex, { colour: PALETTE.lamplight, swell: 0.95 })
      const swung = Math.sin(idle + index)
      paint.fixtures.draw(paperLantern, { at, size, tint: lit ? 1.45 : 1, roll: swung * 0.05, swung })
      paint.screens.push({ at, radius: size * 0.8 })
      paint.halo(at, size * (lit ? 5 : 3.6), lit ? PALETTE.lamplight : colour, lit ? 1 : 0.6)
      if (lit) paint.air.draw('spark', { at, size: size * 3.6, colour: PALETTE.lamplight, opacity: 0.6, additive: 1 })
      paint.text(NUMERALS[index] ?? String(index + 1), {
        at,
        size: size * 0.7,
        up: -0.08 * size,
        colour: PALETTE.paper,
      })
    }
  })

  return null
}
