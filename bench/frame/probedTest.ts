import type { CDPSession } from '@playwright/test'
import { test as played } from '../../tests/e2e/Player'
import { installProbe } from './probe'

/** A browser test on full graphics, with the probe in its page. */
export const test = played.extend<{ devTools: CDPSession }>({
  fullRate: true,
  devTools: async ({ page, context }, provide) => {
    await page.addInitScript(installProbe)
    await page.addInitScript(() => (localStorage['tanabata.settings'] = JSON.stringify({ graphics: 'high' })))
    await provide(await context.newCDPSession(page))
  },
})
