import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { Message } from '../../ui/Message'
import { holdWave } from '../battle/pauseThunks'

interface GraphicsTroubleProps {
  cause: 'unavailable' | 'lost' | 'failed'
  onRetry: () => void
}

/** Stands in for the board. No wave runs behind it, or the run could be lost unseen. */
export function GraphicsTrouble({ cause, onRetry }: GraphicsTroubleProps): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const running = useAppSelector(({ phase, battle }) => phase?.name === 'wave' && !battle.paused)
  useEffect(() => {
    if (running) dispatch(holdWave())
  }, [dispatch, running])

  return (
    <Message title={t('graphics.title')} text={t(`graphics.${cause}`)}>
      <Button look="primary" onClick={onRetry}>
        {t('graphics.retry')}
      </Button>
    </Message>
  )
}
