import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation, useParams } from 'wouter'
import { amendTo } from '../../app/navigation'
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
  const { t, i18n } = useTranslation(['help', 'ui'])
  if (!i18n.hasResourceBundle(i18n.language, 'help')) throw new Error('The manual could not be downloaded')
  const [location] = useLocation()
  const { section: named } = useParams<{ section?: string }>()
  const section = SECTIONS.find((each) => each === named) ?? 'rules'

  return (
    <Dialog title={t('ui:help.title')} size="wide" onClose={onClose}>
      <div className={styles.help}>
        <div className={styles.sections}>
          <Choice
            label={t('section.title')}
            value={section}
            options={optionsOf(SECTIONS, (each) => t(`section.${each}`))}
            onChange={(chosen) => amendTo(location.replace(/\/help.*/, `/help/${chosen}`))}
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
