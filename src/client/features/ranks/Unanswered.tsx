import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import type { Failed } from '../online/connection/api'
import { Problem, Waiting } from '../online/notes'
import { refusalText } from '../online/wording'

/** Stands in for an answer that has not come yet, or has `failed`. */
export function Unanswered({ failed, onRetry }: { failed?: Failed; onRetry: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  if (!failed) return <Waiting>{t('online:asking')}</Waiting>
  return (
    <>
      <Problem>{refusalText(t, failed.refusal)}</Problem>
      <Button onClick={onRetry}>{t('online:retry')}</Button>
    </>
  )
}
