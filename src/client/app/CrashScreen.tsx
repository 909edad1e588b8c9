import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/Button'
import { Message } from '../ui/Message'
import { PATHS, replaceWith } from './navigation'

function restart(): void {
  replaceWith(PATHS.menu)
  location.reload()
}

export function CrashScreen(): ReactNode {
  const { t } = useTranslation('entry')
  return (
    <Message title={t('crash.title')} text={t('crash.text')}>
      <Button look="primary" onClick={restart}>
        {t('crash.reload')}
      </Button>
    </Message>
  )
}
