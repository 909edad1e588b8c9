import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../ui/Dialog'

export function FishBookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('pond')
  return (
    <Dialog title={t('book.title')} size="broad" onClose={onClose}>
      {null}
    </Dialog>
  )
}
