/** The menu's backdrop is still downloading at first, though the page looks idle. */
const HEAD_START_MS = 3000

/** Starts the service worker once the first load is over. Where there can be none, the game plays online. */
export async function startWorker(): Promise<void> {
  // Plain HTTP has no service workers, and the development server has no worker to give.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))
  if ('requestIdleCallback' in window) await new Promise((run) => requestIdleCallback(run, { timeout: HEAD_START_MS }))
  // A private window may refuse it.
  await import('./worker').then(({ registerWorker }) => registerWorker()).catch(() => undefined)
}
