import type { FlatNamespace } from 'i18next'
import { createElement, Suspense, use, type ComponentType, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/Button'
import { ErrorBoundary } from '../ui/ErrorBoundary'
import { Loading } from '../ui/Loading'
import { Message } from '../ui/Message'
import { GameTexts } from './GameTexts'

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

type OnDemand = ComponentType<Closable> & { preload: () => Promise<unknown> }

/**
 * A dialog that is downloaded when it is first opened. If that fails, the game behind it carries on. Unlike with
 * `lazy`, one that was preloaded opens with no flash of the loading sign.
 */
export function onDemand(load: () => Promise<ComponentType<Closable>>, texts?: FlatNamespace): OnDemand {
  let loading: Promise<ComponentType<Closable>> | undefined

  function preload(): Promise<ComponentType<Closable>> {
    // React reads a promise that is marked so without suspending.
    const marked: Promise<ComponentType<Closable>> = (loading ??= load().then((value) => {
      void Object.assign(marked, { status: 'fulfilled', value })
      return value
    }))
    return marked
  }

  const Awaited = (props: Closable): ReactNode => createElement(use(preload()), props)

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
  return Object.assign(Dialog, { preload })
}
