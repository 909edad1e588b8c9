import { ChartColumn, House, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { pauseSet } from '../battle/battleSlice'
import { PondButtons } from '../menu/PondButtons'
import { SharedDialogButtons } from '../menu/sharedDialogs'
import { selectRecording, selectRun } from '../run/runSelectors'
import { REPORT_PATH } from './gamePaths'
import { modeText } from './modeText'
import styles from './PauseDialog.module.css'
import { RewindButton } from './RewindButton'

export function PauseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { settings, phase } = useAppSelector(selectRun)
  const { assisted, waves } = useAppSelector(selectRecording)

  function resume(): void {
    dispatch(pauseSet(false))
    onClose()
  }
  useHotkeys({ F9: resume })

  return (
    <Dialog
      title={t('hud.pause')}
      description={t('pause.run', { mode: modeText(t, settings, assisted), seed: settings.seed })}
      size="narrow"
      onClose={onClose}
    >
      <Button look="primary" icon={Play} data-first-focus onClick={resume}>
        {t('step.resume')}
      </Button>
      <RewindButton />
      <div className={styles.places}>
        {waves.length > 0 && (
          <Button icon={ChartColumn} onClick={() => open(REPORT_PATH)}>
            {t('report.title')}
          </Button>
        )}
        {phase.name !== 'wave' && <PondButtons />}
        <SharedDialogButtons parent={PATHS.pause} />
      </div>
      <Button icon={House} onClick={() => open(PATHS.menu)}>
        {t('pause.toMenu')}
      </Button>
    </Dialog>
  )
}
