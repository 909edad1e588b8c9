import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { WaveRecord } from '../../../rules/recording'
import { useNumber } from '../../ui/useNumber'
import styles from './Replay.module.css'

const COLUMNS = ['kills', 'leaks', 'health', 'ore'] as const

interface WaveTableProps {
  waves: readonly WaveRecord[]
  /** Makes a button of each wave's number. */
  onSeek?: (wave: number) => void
}

export function WaveTable({ waves, onSeek }: WaveTableProps): ReactNode {
  const { t } = useTranslation('replay')
  const number = useNumber()
  if (waves.length === 0) return <p>{t('waves.none')}</p>

  return (
    <table className={styles.waves} aria-label={t('waves.title')}>
      <thead>
        <tr>
          <th>{t('waves.wave')}</th>
          {COLUMNS.map((column) => (
            <th key={column}>{t(`waves.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {waves.map((record, index) => (
          <tr key={index} data-leaked={record.leaks > 0}>
            <th scope="row">
              {onSeek ? (
                <button type="button" aria-label={t('goTo', { wave: record.wave })} onClick={() => onSeek(record.wave)}>
                  {record.wave}
                </button>
              ) : (
                record.wave
              )}
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{number(record[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
