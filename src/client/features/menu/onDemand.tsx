import { lazy, Suspense, type ComponentType, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../ui/Dialog'
import { Loading } from '../../ui/Loading'

interface Closable {
  onClose: () => void
}

function NotLoaded({ onClose }: Closable): ReactNode {
  const { t } = useTranslation(['ui', 'profile'])
  return (
    <Dialog title={t('crash.title')} size="narrow" onClose={onClose}>
      <p>{t('profile:profile.notLoaded')}</p>
    </Dialog>
  )
}

/** A dialog that is downloaded when it is first opened. If that fails, the game behind it carries on. */
export function onDemand(load: () => Promise<{ default: ComponentType<Closable> }>): ComponentType<Closable> {
  const Loaded = lazy(() => load().catch(() => ({ default: NotLoaded })))
  return function OnDemand(props) {
    return (
      <Suspense fallback={<Loading />}>
        <Loaded {...props} />
      </Suspense>
    )
  }
}
