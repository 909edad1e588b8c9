import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../../ui/Dialog'
import { JournalCount } from './JournalCount'

export function JournalDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('sand')
  return (
    <Dialog title={t('journal.title')} onClose={onClose}>
      <JournalCount />
    </Dialog>
  )
}
