import { BadgeCheck, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Replay } from '../../../rules/replay'
import type { Run } from '../../../rules/run'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { Dialog } from '../../ui/Dialog'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import type { Ending } from './Reel'
import styles from './Replay.module.css'
import { ReplayDetails } from './ReplayDetails'
import { WaveTable } from './WaveTable'

const TOTALS = ['wavesCleared', 'kills', 'leaks', 'damage'] as const

interface EndingDialogProps {
  replay: Replay
  run: Run
  ending: Ending
  onAgain: () => void
  onLeave: () => void
  onClose: () => void
}

export function EndingDialog({ replay, run, ending, onAgain, onLeave, onClose }: EndingDialogProps): ReactNode {
  const { t } = useTranslation('replay')
  const number = useNumber()
  const matches = ending !== 'differs' && ending !== 'refused'

  return (
    <Dialog
      title={t(`ending.${ending}.title`)}
      description={t(`ending.${ending}.text`, { wave: run.phase.wave })}
      onClose={onClose}
    >
      {matches && (
        <>
          <Facts>
            <Fact label={t('health')}>{run.player.health}</Fact>
            {TOTALS.map((total) => (
              <Fact key={total} label={t(`totals.${total}`)}>
                {number(run.player.totals[total], 0)}
              </Fact>
            ))}
          </Facts>
          <p className={styles.verified}>
            <BadgeCheck />
            {t('verified')}
          </p>
        </>
      )}
      <ReplayDetails replay={replay} />
      <ButtonRow>
        <Button icon={RotateCcw} onClick={onAgain}>
          {t('again')}
        </Button>
        <Button look="primary" onClick={onLeave}>
          {t('leave')}
        </Button>
      </ButtonRow>
      {!matches && <WaveTable waves={replay.recording.waves} />}
    </Dialog>
  )
}
