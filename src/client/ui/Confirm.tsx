import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './Button'
import { Dialog } from './Dialog'

interface ConfirmProps {
  title: string
  text: string
  action: string
  onConfirm: () => void
  /** Called after either answer. */
  onClose: () => void
}

/** The second half of a double tap lands within this time, and is no answer. */
const DOUBLE_TAP_MS = 500

/** Asks before something that cannot be undone. The safe answer has the focus, and lies lowest, under the thumb. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): ReactNode {
  const { t } = useTranslation()
  const [ready, setReady] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS)
    return () => clearTimeout(timer)
  }, [])

  function confirm(): void {
    onClose()
    onConfirm()
  }

  return (
    <Dialog title={title} description={text} size="narrow" onClose={onClose}>
      <Button look="danger" aria-disabled={!ready} onClick={ready ? confirm : undefined}>
        {action}
      </Button>
      <Button look="primary" data-first-focus onClick={ready ? onClose : undefined}>
        {t('common.cancel')}
      </Button>
    </Dialog>
  )
}
