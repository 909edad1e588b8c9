import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { recordFor } from '../../../profile/records'
import type { RunSettings } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { resultText } from '../profile/wording'
import { todaysSeed } from './daily'
import styles from './NewGame.module.css'

export function RecordToBeat({ settings }: { settings: RunSettings }): ReactNode {
  const { t } = useTranslation('profile')
  const record = useAppSelector(({ profile }) => recordFor(profile.data.records, settings))
  const isToday = settings.mode === 'daily' && settings.seed === todaysSeed()
  return (
    <p className={styles.record}>
      <Trophy />
      {record
        ? t(isToday ? 'newGame.todaysBest' : 'newGame.best', { result: resultText(t, record) })
        : t('newGame.noBest')}
    </p>
  )
}
