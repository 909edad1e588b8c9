import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import { Message } from '../../ui/Message'

interface GraphicsTroubleProps {
  cause: 'unavailable' | 'lost' | 'failed'
  onRetry: () => void
}

export function GraphicsTrouble({ cause, onRetry }: GraphicsTroubleProps): ReactNode {
  const { t } = useTranslation()
  return (
    <Message title={t('graphics.title')} text={t(`graphics.${cause}`)}>
      <Button look="primary" onClick={onRetry}>
        {t('graphics.retry')}
      </Button>
    </Message>
  )
}
