import { offlineStatus, setOfflineStatus } from './offlineStatus'

const CHECK_EVERY_MS = 60 * 60 * 1000

function offerUpdates(registration: ServiceWorkerRegistration): void {
  function offer(): void {
    // The very first worker passes through waiting too.
    if (registration.waiting && registration.active) setOfflineStatus({ update: 'waiting', news: 'waiting' })
  }
  const follow = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', follow)
  follow()
  offer()

  // An installed game may stay open for days. Offline the check fails, which is no news.
  const check = (): void => void (document.hidden || registration.update().catch(() => undefined))
  document.addEventListener('visibilitychange', check)
  setInterval(check, CHECK_EVERY_MS)
}

/** The plugin's own registration is not used, because it reloads every open tab when one accepts an update. */
export async function registerWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js')
  let installed = registration.active !== null
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    setOfflineStatus(installed ? { update: 'active', news: 'active' } : { news: 'ready' })
    installed = true
  })
  addEventListener('vite:preloadError', () => {
    if (offlineStatus().update === 'active') setOfflineStatus({ news: 'active' })
  })
  offerUpdates(registration)
}
