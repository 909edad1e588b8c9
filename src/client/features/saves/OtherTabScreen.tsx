import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { Message } from '../../ui/Message'
import { takeOverTab } from './saveThunks'

export function OtherTabScreen(): ReactNode {
  const { t } = useTranslation('entry')
  const dispatch = useAppDispatch()
  return (
    <Message title={t('otherTab.title')} text={t('otherTab.text')}>
      <Button look="primary" onClick={() => void dispatch(takeOverTab())}>
        {t('otherTab.takeOver')}
      </Button>
    </Message>
  )
}
