import type { FlatNamespace } from 'i18next'
import { Suspense, type ComponentType, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/Button'
import { ErrorBoundary } from '../ui/ErrorBoundary'
import { Loading } from '../ui/Loading'
import { Message } from '../ui/Message'
import { GameTexts } from './GameTexts'
import { preloadable, type Preloadable } from './preloadable'

interface Closable {
  onClose: () => void
}

function NotLoaded({ onClose }: Closable): ReactNode {
  const { t } = useTranslation('entry')
  return (
    <Message title={t('crash.title')} text={t('crash.notLoaded')}>
      <Button look="primary" onClick={onClose}>
        {t('common.close')}
      </Button>
    </Message>
  )
}

/** A dialog that is downloaded when it is first opened. If that fails, the game behind it carries on. */
export function onDemand(load: () => Promise<ComponentType<Closable>>, texts?: FlatNamespace): Preloadable<Closable> {
  const Awaited = preloadable(load)

  function Dialog(props: Closable): ReactNode {
    return (
      <ErrorBoundary fallback={<NotLoaded {...props} />}>
        <Suspense fallback={<Loading />}>
          <GameTexts also={texts}>
            <Awaited {...props} />
          </GameTexts>
        </Suspense>
      </ErrorBoundary>
    )
  }
  return Object.assign(Dialog, { preload: Awaited.preload })
}
