import { Fragment, useMemo, type ReactNode } from 'react'
import { hexKey } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { useRig } from '../camera/rigContext'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import type { Lamp } from '../island/ground'
import type { GroundColours } from '../island/groundMaterial'
import { Underside } from '../island/Underside'
import { cavernOf } from './cavernOf'
import { Flames } from './Flames'
import { Floor } from './Floor'
import { Peaks } from './Peaks'
import { KEEL_TOP } from './pits'
import type { LandProps } from './Landscape'
import { Ridges } from './Ridges'
import { usePaving } from './usePaving'
import { Veil } from './Veil'

const SLATE: GroundColours = { STONE: 'vec3(0.28, 0.31, 0.52)', MOSS: 'vec3(0.18, 0.39, 0.53)' }
/** A ridge is bare rock, like its crags. Lamplight on it would wash out what is beneath. */
const RIDGE: GroundColours = { STONE: 'vec3(0.37, 0.34, 0.55)', MOSS: 'vec3(0.32, 0.31, 0.52)' }
const UNLIT: readonly Lamp[] = []

/** Slate in a ring of mountains, with tunnels under its ridges. */
export function Cavern({ map, terrain, sight, deep }: LandProps): ReactNode {
  const { lavish } = useStage()
  const cavern = useMemo(() => cavernOf(map, terrain, lavish), [map, terrain, lavish])
  const paving = usePaving(cavern.lamps, terrain.stairs, SLATE)
  const ridge = usePaving(UNLIT, terrain.stairs, RIDGE)
  const rig = useRig()

  useDraw((paint, { idle }) => {
    if (lavish) for (const { at, colour } of cavern.lights) paint.glow(at, 3, colour, 0.3 + Math.sin(idle + at.x) * 0.1)
  })

  return (
    <>
      <Floor tiles={cavern.tiles} paving={paving} />
      <Scenery props={cavern.props} />
      <Peaks peaks={cavern.peaks} />
      <Ridges outcrops={cavern.outcrops} sight={sight} />
      <Underside turf={cavern.brink} deep={deep} top={KEEL_TOP} />
      <Flames at={cavern.flames} />
      {cavern.tunnels.map(({ roof, opacity, flanks }) => (
        <Fragment key={hexKey(required(roof.tiles[0]))}>
          <Veil level={roof.level} sight={sight} opacity={opacity}>
            <Floor tiles={roof.tiles} paving={ridge} />
          </Veil>
          {flanks.map(({ side, props }) => (
            <Veil
              key={side}
              level={roof.level + 1}
              sight={sight}
              opacity={(...seen) => (Math.cos(side - rig.view.yaw) > 0.2 ? opacity(...seen) ** 2 : 1)}
            >
              <Scenery props={props} />
            </Veil>
          ))}
        </Fragment>
      ))}
    </>
  )
}
