import { useMemo, type ReactNode } from 'react'
import { hexKey, type Hex } from '../../../lib/hex'
import { clamp, FULL_TURN } from '../../../lib/maths'
import { useRig } from '../camera/rigContext'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import type { Prop } from '../draw/bake'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { MIDDLE, placeOf, stepTowards, yawTowards } from '../space'
import {
  bamboo,
  blossom,
  garland,
  GARLAND_LAMPS,
  LANTERN_FLAME_HEIGHT,
  pond,
  shrub,
  stoneLantern,
  turf,
  TURF_LEVEL,
} from './gardenModels'
import type { Rim } from './planRim'

/** Mostly leaves, with some hydrangeas and azaleas. */
const SHRUB_COLOURS = ['#3f8f6c', '#2f7a70', '#57a06a', '#2f7a70', '#8f8cf0', '#f08cc0', '#8a93ad']
const FAINTEST_BAMBOO = 0.45
const LANTERN_SIZE = 1.15
const FIRELIGHT = '#ff9430'

function planted(model: Model, hex: Hex, wander: number): Prop {
  const own = (salt: number): number => chance(hexKey(hex), salt)
  const at = stepTowards(placeOf(hex, TURF_LEVEL), own(2) * FULL_TURN, wander)
  return { model, at, yaw: own(3) * FULL_TURN, size: 0.8 + own(4) * 0.45 }
}

const strung = ([from, to]: [Hex, Hex]): Prop & { yaw: number } => ({
  model: garland,
  at: placeOf(from, TURF_LEVEL),
  yaw: yawTowards(placeOf(from), placeOf(to)),
})

function stillLife(rim: Rim): Prop[] {
  const colourOf = (hex: Hex): string =>
    SHRUB_COLOURS[Math.floor(chance(hexKey(hex), 5) * SHRUB_COLOURS.length)] ?? PALETTE.moss
  return [
    ...rim.turf.map((hex) => ({ ...planted(turf, hex, 0), size: 1, tint: 0.85 + chance(hexKey(hex)) * 0.3 })),
    ...rim.shrubs.map((hex) => ({ ...planted(shrub, hex, 0.15), tint: rgb(colourOf(hex)) })),
    ...rim.lanterns.map((hex) => ({ ...planted(stoneLantern, hex, 0), size: LANTERN_SIZE })),
    ...rim.trees.map((hex) => planted(blossom, hex, 0.2)),
    ...rim.garlands.map(strung),
    { model: pond, at: placeOf(rim.pond, TURF_LEVEL) },
  ]
}

/** Bamboo hung with wishes, shrubs, stone lanterns and a pond, all off the board. */
export function Garden({ rim }: { rim: Rim }): ReactNode {
  const { lavish } = useStage()
  const rig = useRig()
  const props = useMemo(() => stillLife(rim), [rim])
  const canes = useMemo(
    () => rim.bamboo.filter((_, index) => lavish || index % 3 === 0).map((hex) => planted(bamboo, hex, 0.3)),
    [rim, lavish],
  )
  const lamps = useMemo(
    () =>
      rim.garlands
        .map(strung)
        .flatMap(({ at, yaw }) => GARLAND_LAMPS.map(([along, up]) => stepTowards(at, yaw, along, up))),
    [rim],
  )

  useDraw((paint, { idle }) => {
    for (const { at, yaw, size } of canes) {
      // What stands between the camera and the board fades.
      const nearness = Math.cos(yawTowards(MIDDLE, at) - rig.view.yaw)
      const opacity = clamp(1.5 - nearness * 2, FAINTEST_BAMBOO, 1)
      paint.figures.draw(bamboo, { at, yaw, size, opacity, swung: Math.sin(idle * 0.9 + at.x * 0.3) })
    }
    for (const [index, hex] of rim.lanterns.entries()) {
      const flame = placeOf(hex, TURF_LEVEL + LANTERN_FLAME_HEIGHT * LANTERN_SIZE)
      paint.glow(flame, 2.6, FIRELIGHT, 0.62 + Math.sin(idle * 5 + index * 2) * 0.05)
    }
    if (lavish) for (const lamp of lamps) paint.glow(lamp, 1.4, FIRELIGHT, 0.45)
    paint.glow(placeOf(rim.pond, 0), 8, PALETTE.slow, 0.25)
  })

  return <Scenery props={props} />
}
