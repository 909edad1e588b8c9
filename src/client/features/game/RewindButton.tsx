import { History } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { Button } from '../../ui/Button'
import { requestRewind, selectCanRewind } from '../run/rewindThunks'

export function RewindButton(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const possible = useAppSelector(selectCanRewind)
  const request = (): void => dispatch(requestRewind())
  useHotkeys({ KeyZ: request })

  return (
    <Button
      icon={History}
      title={possible ? `${t('pause.rewind')} (Z)` : t('notice.nothingToRewind')}
      aria-disabled={!possible}
      onClick={request}
    >
      {t('pause.rewind')}
    </Button>
  )
}
