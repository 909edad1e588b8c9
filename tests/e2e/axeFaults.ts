import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'

/** What axe finds serious or critical on the page. */
export async function axeFaults(page: Page): Promise<string[]> {
  // Sending axe to the page takes longer than running it.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'void 0' : undefined
  // There are no frames, which is all that the slower mode is for.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await axe.analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
}
