import { lazy } from 'react'

/** The menu's backdrop is still downloading at first, though the page looks idle. */
const HEAD_START_MS = 3000

/** Plain HTTP has no service workers, and the development server has no worker to give. */
export const worksOffline = import.meta.env.PROD && 'serviceWorker' in navigator

/** Starts the worker once the first load is over, and then shows its news. */
export const Offline = lazy(async () => {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))
  if ('requestIdleCallback' in window) await new Promise((run) => requestIdleCallback(run, { timeout: HEAD_START_MS }))
  return import('./start')
})
