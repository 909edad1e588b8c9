import { RefreshCw } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { acceptUpdate } from '../offline/acceptUpdate'

/** Waits until the server's build has been downloaded, or has failed to be. */
async function downloadUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.update().catch(() => undefined)
  const { installing } = registration
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve, { once: true }))
}

/** A plain reload would get the old build again, from the offline copy. */
export function ReloadButton(): ReactNode {
  const { t } = useTranslation('online')
  const dispatch = useAppDispatch()
  const [busy, setBusy] = useState(false)

  async function reload(): Promise<void> {
    setBusy(true)
    // Plain HTTP has no service workers, and a private window may refuse them.
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined)
    if (!registration) return location.reload()
    await downloadUpdate(registration)
    await dispatch(acceptUpdate())
    setBusy(false)
  }

  return (
    <Button look="primary" icon={RefreshCw} aria-disabled={busy} onClick={() => void (busy || reload())}>
      {t(busy ? 'reloading' : 'reload')}
    </Button>
  )
}
