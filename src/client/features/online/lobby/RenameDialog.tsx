import type { ReactNode, SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import parts from '../Parts.module.css'
import { useName } from '../useName'

interface RenameDialogProps {
  present: string
  onRename: (name: string) => void
  onClose: () => void
}

export function RenameDialog({ present, onRename, onClose }: RenameDialogProps): ReactNode {
  const { t } = useTranslation('online')
  const { field, accept } = useName(present)

  function rename(event: SubmitEvent): void {
    event.preventDefault()
    const name = accept()
    if (!name) return
    onRename(name)
    onClose()
  }

  return (
    <Dialog title={t('seat.rename')} size="narrow" onClose={onClose}>
      <form className={parts.form} onSubmit={rename}>
        {field}
        <Button look="primary" type="submit">
          {t('seat.keepName')}
        </Button>
      </form>
    </Dialog>
  )
}
