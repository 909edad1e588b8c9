import { useMemo, type ReactNode } from 'react'
import { LEVELS } from '../../../content/worlds'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { Garden } from '../island/Garden'
import { Undergrowth } from '../island/Undergrowth'
import { Underside } from '../island/Underside'
import { Flames } from './Flames'
import { Floor } from './Floor'
import type { LandProps } from './Landscape'
import { KEEL_TOP } from './pits'
import { riverOf } from './riverOf'
import { usePaving } from './usePaving'
import { Veil } from './Veil'
import { Water } from './Water'

/** A garden with a river through it, and all that is built over both. */
export function River({ map, terrain, sight, deep }: LandProps): ReactNode {
  const { lavish } = useStage()
  const river = useMemo(() => riverOf(map, terrain), [map, terrain])
  const paving = usePaving(river.lamps, terrain.stairs)

  return (
    <>
      <Floor tiles={river.tiles} paving={paving} />
      <Undergrowth tiles={river.overgrown} lavish={lavish} />
      <Garden rim={river.rim} />
      <Underside turf={river.rim.turf} deep={deep} top={KEEL_TOP} />
      <Scenery props={river.props} />
      <Water course={river.course} />
      <Flames at={river.flames} />
      <Veil level={LEVELS.ground} sight={sight} opacity={river.cellarRoof.opacity} sheer>
        <Floor tiles={river.cellarRoof.tiles} paving={paving} />
      </Veil>
      {river.built.map(({ key, props, ...veil }) => (
        <Veil key={key} sight={sight} {...veil}>
          <Scenery props={props} />
        </Veil>
      ))}
    </>
  )
}
