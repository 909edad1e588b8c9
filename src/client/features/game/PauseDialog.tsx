import { House, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { pauseSet } from '../battle/battleSlice'
import { SharedDialogButtons } from '../menu/sharedDialogs'
import { selectRun } from '../run/runSelectors'

export function PauseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { mode, seed } = useAppSelector((state) => selectRun(state).settings)

  function resume(): void {
    dispatch(pauseSet(false))
    onClose()
  }
  useHotkeys({ F9: resume })

  return (
    <Dialog
      title={t('hud.pause')}
      description={t('pause.run', { mode: t(`mode.${mode}.name`, { ns: 'content' }), seed })}
      size="narrow"
      onClose={onClose}
    >
      <Button look="primary" icon={Play} onClick={resume}>
        {t('step.resume')}
      </Button>
      <SharedDialogButtons parent={PATHS.pause} />
      <Button icon={House} onClick={() => open(PATHS.menu)}>
        {t('pause.toMenu')}
      </Button>
    </Dialog>
  )
}
