import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSection } from '../../app/useSection'
import { Choice, optionsOf } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Badges } from './Badges'
import { Gestures, Keys } from './Controls'
import styles from './Help.module.css'
import { TipSwitches, TutorialButton } from './Learning'
import { Pond } from './Pond'
import { Rules } from './Rules'
import { Worlds } from './Worlds'

const SECTIONS = ['rules', 'worlds', 'pond', 'gestures', 'keys'] as const

const PAGES: Record<(typeof SECTIONS)[number], ReactNode> = {
  rules: (
    <>
      <TutorialButton />
      <Rules />
      <Badges />
      <TipSwitches />
    </>
  ),
  worlds: <Worlds />,
  pond: <Pond />,
  gestures: (
    <div className={styles.columns}>
      <Gestures />
    </div>
  ),
  keys: (
    <div className={styles.columns}>
      <Keys />
    </div>
  ),
}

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
          {PAGES[section]}
        </div>
      </div>
    </Dialog>
  )
}
