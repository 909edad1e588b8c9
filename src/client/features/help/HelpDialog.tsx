import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSection } from '../../app/useSection'
import { Choice, optionsOf } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Badges } from './Badges'
import { Gestures, Keys } from './Controls'
import styles from './Help.module.css'
import { Learning } from './Learning'
import { Rules } from './Rules'
import { Worlds } from './Worlds'

const SECTIONS = ['rules', 'worlds', 'gestures', 'keys'] as const

export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['help', 'ui'])
  const [section, choose] = useSection(SECTIONS)

  return (
    <Dialog title={t('help.title')} size="wide" steady onClose={onClose}>
      <div className={styles.help}>
        <div className={styles.sections}>
          <Choice
            label={t('section.title')}
            value={section}
            options={optionsOf(SECTIONS, (each) => t(`section.${each}`))}
            onChange={choose}
          />
        </div>
        <div key={section} className={styles.page} role="region" aria-label={t(`section.${section}`)} tabIndex={0}>
          {section === 'rules' ? (
            <>
              <Learning />
              <Rules />
              <Badges />
            </>
          ) : section === 'worlds' ? (
            <Worlds />
          ) : (
            <div className={styles.columns}>{section === 'keys' ? <Keys /> : <Gestures />}</div>
          )}
        </div>
      </div>
    </Dialog>
  )
}
