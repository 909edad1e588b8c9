import { type CSSProperties, type ReactNode } from 'react'
import { darknessAt } from '../../../rules/fishing/daylight'
import { useHour } from '../pond/useHour'
import { Background, Foreground } from './scenery/Scenery'
import styles from './Tank.module.css'
import { usePageHidden } from './useSwimming'
import { Water } from './Water'

/** The hour changes one variable, and nothing inside is rendered again for it. */
function Glass({ resting, children }: { resting: boolean; children: ReactNode }): ReactNode {
  const style = { '--dark': darknessAt(useHour()).toFixed(3) } as CSSProperties
  return (
    <div className={styles.tank} style={style} data-resting={resting}>
      {children}
    </div>
  )
}

export function Tank({ covered }: { covered: boolean }): ReactNode {
  const resting = usePageHidden() || covered
  return (
    <Glass resting={resting}>
      <Background />
      <Water resting={resting} />
      <Foreground />
    </Glass>
  )
}
