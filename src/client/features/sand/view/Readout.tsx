import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Reading } from '../../../../sand/probe'
import { useNumber } from '../../../ui/useNumber'
import type { Readings } from '../engine/Readings'
import { Swatch } from '../picture/Swatch'
import sand from '../Sand.module.css'
import { useWatched } from '../watched'
import styles from './Stage.module.css'

/** What the probe is on. A screen reader is told only where it comes to rest. */
export function Readout({ readings }: { readings: Readings }): ReactNode {
  const { t } = useTranslation('sand')
  const number = useNumber()
  const shown = useWatched(readings.shown)
  const spoken = useWatched(readings.spoken)

  function wordsOf({ element, temperature, alight, volts, copies }: Reading): string[] {
    return [
      element ? t(`element.${element}.name`) : t('reading.air'),
      t('degrees', { degrees: number(temperature) }),
      alight && t('reading.alight'),
      volts > 0 && t('volts', { volts }),
      copies && t('reading.copies', { element: t(`element.${copies}.name`) }),
    ].filter((word) => typeof word === 'string')
  }

  return (
    <>
      {shown && (
        <p className={styles.readout} role="group" aria-label={t('reading.title')}>
          {shown.element && <Swatch element={shown.element} />}
          {wordsOf(shown).join(' · ')}
        </p>
      )}
      <p className={sand.unseen} role="status">
        {spoken && wordsOf(spoken).join(', ')}
      </p>
    </>
  )
}
