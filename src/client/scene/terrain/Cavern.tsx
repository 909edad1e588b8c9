import { Fragment, useMemo, type ReactNode } from 'react'
import { hexKey } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import type { GroundColours } from '../island/groundMaterial'
import { Underside } from '../island/Underside'
import { cavernOf } from './cavernOf'
import { faintestOf, isSeenThrough } from './covers'
import { Flames } from './Flames'
import { Floor } from './Floor'
import { Peaks } from './Peaks'
import { KEEL_TOP } from './pits'
import type { LandProps } from './Landscape'
import { usePaving } from './usePaving'
import { Veil } from './Veil'

const SLATE: GroundColours = { STONE: 'vec3(0.28, 0.31, 0.52)', MOSS: 'vec3(0.18, 0.39, 0.53)' }
/** Several lie one behind another. */
const FAINTEST_CRAGS = 0.16

/** Slate in a ring of mountains, with tunnels under its ridges. */
export function Cavern({ map, terrain, seenThrough, deep }: LandProps): ReactNode {
  const { lavish } = useStage()
  const cavern = useMemo(() => cavernOf(map, terrain, lavish), [map, terrain, lavish])
  const paving = usePaving(cavern.lamps, terrain.stairs, SLATE)

  // Lamplight on a see-through roof would wash out what is beneath it.
  const unlit = useMemo(() => ({ ...paving, lamps: [] }), [paving])

  useDraw((paint, { idle }) => {
    if (lavish) for (const { at, colour } of cavern.lights) paint.glow(at, 3, colour, 0.3 + Math.sin(idle + at.x) * 0.1)
  })

  return (
    <>
      <Floor tiles={cavern.tiles} paving={paving} />
      <Scenery props={cavern.props} />
      <Peaks peaks={cavern.peaks} />
      <Underside turf={cavern.brink} deep={deep} top={KEEL_TOP} />
      <Flames at={cavern.flames} />
      {cavern.tunnels.map(({ roof, flanks }) => {
        const faded = isSeenThrough(roof, seenThrough)
        return (
          <Fragment key={hexKey(required(roof.tiles[0]))}>
            <Veil level={roof.level} faded={faded} faintest={faintestOf(roof, seenThrough)}>
              <Floor tiles={roof.tiles} paving={unlit} />
            </Veil>
            {flanks.map(({ side, props }) => (
              <Veil key={side} level={roof.level + 1} faded={faded} side={side} faintest={FAINTEST_CRAGS}>
                <Scenery props={props} />
              </Veil>
            ))}
          </Fragment>
        )
      })}
    </>
  )
}
