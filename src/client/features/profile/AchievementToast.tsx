import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ACHIEVEMENTS } from '../../../content/achievements'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { toastShown } from './achievementsSlice'
import { Medal } from './Medal'
import styles from './Rewards.module.css'

const SHOWN_FOR_MS = 3500

/** Announces achievements one at a time. */
export function AchievementToast(): ReactNode {
  const { t } = useTranslation('profile')
  const dispatch = useAppDispatch()
  const shown = useAppSelector(({ achievements }) => ACHIEVEMENTS.find(({ id }) => id === achievements.toasts[0]))

  useEffect(() => {
    if (!shown) return
    const timer = setTimeout(() => dispatch(toastShown()), SHOWN_FOR_MS)
    return () => clearTimeout(timer)
  }, [dispatch, shown])

  if (!shown) return null
  return (
    <div key={shown.id} className={styles.toast}>
      <Medal group={shown.group} earned />
      <p>
        <small>{t('achievements.toast')}</small> <strong>{t(`achievement.${shown.id}.name`)}</strong>
      </p>
    </div>
  )
}
