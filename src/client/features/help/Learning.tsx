import { GraduationCap, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { Choice } from '../../ui/Choice'
import { learn, useLearning } from '../tutorial/learning'
import styles from './Help.module.css'

/** The one way back into the tutorial, so it is not buried under the rules. */
export function TutorialButton(): ReactNode {
  const { t } = useTranslation('help')
  return (
    <Button className={styles.tutorial} icon={GraduationCap} onClick={() => replaceWith(PATHS.tutorial)}>
      {t('tutorial')}
    </Button>
  )
}

export function TipSwitches(): ReactNode {
  const { t } = useTranslation('help')
  const { tips, seen } = useLearning()
  return (
    <div className={styles.learning}>
      <Choice
        label={t('tips.title')}
        value={tips}
        options={{ on: t('tips.on'), off: t('tips.off') }}
        onChange={(chosen) => learn({ tips: chosen })}
      />
      {seen.length > 0 && (
        <Button icon={RotateCcw} onClick={() => learn({ tips: 'on', seen: [] })}>
          {t('tips.again')}
        </Button>
      )}
    </div>
  )
}
