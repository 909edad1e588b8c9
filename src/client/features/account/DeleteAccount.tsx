import { Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { AccountStatus } from '../../../api/accounts'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { deleteAccount } from './api'
import { useAttempt } from './useAttempt'

interface DeleteAccountProps {
  email: string
  onDeleted: (status: AccountStatus) => void
}

export function DeleteAccount({ email, onDeleted }: DeleteAccountProps): ReactNode {
  const { t } = useTranslation('account')
  const [asking, setAsking] = useState(false)
  const { note, attempt } = useAttempt()
  return (
    <>
      <Button look="danger" icon={Trash2} onClick={() => setAsking(true)}>
        {t('delete.button')}
      </Button>
      {note}
      {asking && (
        <Confirm
          title={t('delete.title')}
          text={t('delete.text', { email })}
          action={t('delete.confirm')}
          onConfirm={() => attempt(() => deleteAccount(email), onDeleted)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
