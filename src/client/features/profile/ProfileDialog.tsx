import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation, useParams } from 'wouter'
import { amendTo } from '../../app/navigation'
import { Choice } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { AchievementList } from './AchievementList'
import { History } from './History'
import styles from './Profile.module.css'
import { ProfileFiles } from './ProfileFiles'
import { Records } from './Records'

const SECTIONS = ['records', 'history', 'achievements'] as const

export default function ProfileDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('profile')
  // The section is in the address, so that Back from a replay returns to the history.
  const [location] = useLocation()
  const { section: named } = useParams<{ section?: string }>()
  const section = SECTIONS.find((each) => each === named) ?? 'records'
  const path = location.replace(/\/profile.*/, '/profile')

  return (
    <Dialog title={t('profile.title')} size="wide" onClose={onClose}>
      <div className={styles.profile}>
        <div className={styles.sections}>
          <Choice
            label={t('profile.section')}
            value={section}
            options={{
              records: t('profile.records'),
              history: t('profile.history'),
              achievements: t('profile.achievements'),
            }}
            onChange={(chosen) => amendTo(`${path}/${chosen}`)}
          />
        </div>
        <div key={section} className={styles.section} role="region" aria-label={t(`profile.${section}`)} tabIndex={0}>
          {section === 'records' && (
            <>
              <Records />
              <ProfileFiles />
            </>
          )}
          {section === 'history' && <History />}
          {section === 'achievements' && <AchievementList />}
        </div>
      </div>
    </Dialog>
  )
}
