import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { HISTORY } from '../../../profile/history'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { ButtonRow } from '../../ui/ButtonRow'
import { watchReplayText } from '../replay/importedReplay'
import { ImportButton } from './ImportButton'
import { PastRunRow } from './PastRunRow'
import styles from './Profile.module.css'

export function History(): ReactNode {
  const { t } = useTranslation('profile')
  const dispatch = useAppDispatch()
  const history = useAppSelector((state) => state.profile.data.history)
  return (
    <>
      <ButtonRow>
        <ImportButton label={t('history.import')} kind="replay" onText={(text) => dispatch(watchReplayText(text))} />
      </ButtonRow>
      {history.length === 0 ? (
        <p className={styles.empty}>{t('history.none')}</p>
      ) : (
        <>
          <ul className={styles.rows}>
            {history.map((past) => (
              <PastRunRow key={past.id} past={past} />
            ))}
          </ul>
          <small>{t('history.kept', { most: HISTORY.runs })}</small>
        </>
      )}
    </>
  )
}
