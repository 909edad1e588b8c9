import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './Button'
import { ButtonRow } from './ButtonRow'
import { Dialog } from './Dialog'

interface ConfirmProps {
  title: string
  text: string
  action: string
  onConfirm: () => void
  /** Called after either answer. */
  onClose: () => void
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): ReactNode {
  const { t } = useTranslation()

  function confirm(): void {
    onClose()
    onConfirm()
  }

  return (
    <Dialog title={title} description={text} size="narrow" onClose={onClose}>
      <ButtonRow>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button look="danger" onClick={confirm}>
          {action}
        </Button>
      </ButtonRow>
    </Dialog>
  )
}
