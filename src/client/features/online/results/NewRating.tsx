import { Medal } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PastMatch } from '../../../../api/ranks'
import { RatingShift } from '../../ranks/RatingShift'
import styles from './Results.module.css'

/** What a rated match did to the player's rating. */
export function NewRating({ past: { rating, result, seat } }: { past: PastMatch }): ReactNode {
  const { t } = useTranslation('online')
  const left = result.ending === 'abandoned' && result.reports.some((own) => own.seat === seat && own.place === null)
  return (
    <div className={styles.rating} role="status">
      {rating ? (
        <p>
          <Medal />
          {t('rated.change', rating)} <RatingShift rating={rating} />
        </p>
      ) : (
        <small>{t('rated.unrated')}</small>
      )}
      {rating && left && <small>{t('rated.left')}</small>}
    </div>
  )
}
