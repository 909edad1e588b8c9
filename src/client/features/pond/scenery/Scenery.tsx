import { memo, useMemo, type CSSProperties, type ReactNode } from 'react'
import { darknessAt, periodAt } from '../../../../rules/fishing/daylight'
import type { Angler } from '../play/Angler'
import { useHour } from '../useHour'
import { Bamboo } from './Bamboo'
import { Insects, Underwater } from './Creatures'
import { Distance } from './Distance'
import { Jetty } from './Jetty'
import { lightAt } from './light'
import { Glitter, SunAndMoon } from './Lights'
import { Lilies } from './Lilies'
import styles from './Scenery.module.css'
import { Shore } from './Shore'
import { Sky } from './Sky'
import { useStage } from './stage'
import { Tackle } from './Tackle'

/** The picture, from the back to the front. The hour changes only its colours and the places of sun and moon. */
export const Scenery = memo(function Scenery({ angler }: { angler: Angler }): ReactNode {
  const stage = useStage()
  const hour = useHour()
  const { sky, rim, near } = useMemo(
    () => ({
      sky: <Sky stage={stage} />,
      rim: (
        <>
          <Distance stage={stage} />
          <Shore stage={stage} />
          <Bamboo stage={stage} />
        </>
      ),
      near: (
        <>
          <Underwater stage={stage} />
          <Lilies stage={stage} />
          <Jetty stage={stage} />
          <Tackle angler={angler} stage={stage} />
          <Insects stage={stage} />
        </>
      ),
    }),
    [angler, stage],
  )

  return (
    <div
      className={styles.scenery}
      data-period={periodAt(hour)}
      style={{ ...lightAt(darknessAt(hour)), '--unit': `${stage.unit}px` } as CSSProperties}
    >
      {sky}
      <SunAndMoon stage={stage} hour={hour} />
      {rim}
      <Glitter stage={stage} hour={hour} />
      {near}
    </div>
  )
})
