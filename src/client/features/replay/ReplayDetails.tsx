import { Download, Sprout } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Replay } from '../../../rules/replay'
import { open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { seedPath } from '../menu/seedLink'
import { contestText } from '../profile/wording'
import { downloadReplay } from './downloadReplay'
import styles from './Replay.module.css'

/** Which run this was, and what can be done with it beside watching. */
export function ReplayDetails({ replay }: { replay: Replay }): ReactNode {
  const { t, i18n } = useTranslation()
  const { settings, recording } = replay
  const details = [
    contestText(t, settings, i18n.language),
    t('result.seed', { ns: 'profile', seed: settings.seed }),
    ...(recording.assisted ? [t('result.assisted', { ns: 'profile' })] : []),
  ]
  return (
    <>
      <small className={styles.details}>{details.join(' · ')}</small>
      <ButtonRow>
        <Button icon={Sprout} onClick={() => open(seedPath(settings))}>
          {t('history.playSeed', { ns: 'profile' })}
        </Button>
        <Button icon={Download} onClick={() => downloadReplay(replay)}>
          {t('history.export', { ns: 'profile' })}
        </Button>
      </ButtonRow>
    </>
  )
}
