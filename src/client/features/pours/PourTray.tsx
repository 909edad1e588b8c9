import { BrushCleaning } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { POUR_PRICES } from '../../../content/pours'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { Gold } from '../shop/Price'
import { HOLDINGS, obstacleToHolding, type Holding } from './holding'
import styles from './PourDock.module.css'
import { takeHolding } from './pourThunks'
import { PuddlePicture } from './PuddlePicture'

export function PourTray({ holding }: { holding: Holding }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)

  return (
    <div className={styles.tray} role="group" aria-label={t('title', { ns: 'pours' })}>
      {HOLDINGS.map((each, index) => {
        const obstacle = obstacleToHolding(run, each)
        return (
          <button
            key={each}
            type="button"
            className={styles.holding}
            aria-pressed={each === holding}
            aria-disabled={obstacle !== undefined}
            title={obstacle && refusalText(t, obstacle)}
            onClick={() => dispatch(takeHolding(each))}
          >
            {each === 'mop' ? <BrushCleaning /> : <PuddlePicture states={[each]} />}
            <span>
              {each === 'mop' ? t('mop', { ns: 'pours' }) : t(`puddle.${each}`, { ns: 'content' })}{' '}
              {each !== 'mop' && <Gold amount={POUR_PRICES[each]} />}
            </span>
            <kbd aria-hidden>{index + 1}</kbd>
          </button>
        )
      })}
    </div>
  )
}
