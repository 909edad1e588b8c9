import { Download, RefreshCw } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { canInstall, install } from '../../platform/installPrompt'
import { Button } from '../../ui/Button'
import { acceptUpdate } from './acceptUpdate'
import { useOfflineStatus } from './offlineStatus'

/** For Settings: installing, where the browser offers it, and an update that was put off. */
export function AppButtons(): ReactNode {
  const { t } = useTranslation('access')
  const dispatch = useAppDispatch()
  const { update } = useOfflineStatus()
  const [installable, setInstallable] = useState(canInstall)

  useEffect(() => {
    const offer = (): void => setInstallable(true)
    addEventListener('beforeinstallprompt', offer)
    return () => removeEventListener('beforeinstallprompt', offer)
  }, [])

  function takeOffer(): void {
    install()
    setInstallable(false)
  }

  return (
    <>
      {installable && (
        <Button icon={Download} onClick={takeOffer}>
          {t('offline.install')}
        </Button>
      )}
      {update && (
        <Button icon={RefreshCw} onClick={() => void dispatch(acceptUpdate())}>
          {t('offline.updateGame')}
        </Button>
      )}
    </>
  )
}
