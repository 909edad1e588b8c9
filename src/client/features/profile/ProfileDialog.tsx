import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSection } from '../../app/useSection'
import { Choice, optionsOf } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { AchievementList } from './AchievementList'
import { History } from './History'
import styles from './Profile.module.css'
import { ProfileFiles } from './ProfileFiles'
import { Records } from './Records'

const SECTIONS = ['records', 'history', 'achievements'] as const

export default function ProfileDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('profile')
  const [section, choose] = useSection(SECTIONS)

  return (
    <Dialog title={t('profile.title')} size="wide" steady onClose={onClose}>
      <div className={styles.profile}>
        <div className={styles.sections}>
          <Choice
            label={t('profile.section')}
            value={section}
            options={optionsOf(SECTIONS, (each) => t(`profile.${each}`))}
            onChange={choose}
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
