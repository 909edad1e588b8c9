import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { FatalFault, isConsoleFault, textFaults, type Fault } from './faults'
import { look, type Sight } from './look'

/** Generous, because a busy machine must not pass for a fault. */
const PATIENCE_MS = 30_000
const LOOK_AGAIN_MS = 30
/** As one string, which Playwright passes far faster than objects. */
const LOOK = `JSON.stringify((${look.toString()})())`

export function unlessHung<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined
  const hang = (): FatalFault => new FatalFault({ kind: 'hang', detail: 'The page does not answer' })
  const late = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(hang()), 2 * PATIENCE_MS)))
  return Promise.race([work, late]).finally(() => clearTimeout(timer))
}

/** Watches one page for every fault but loss. */
export class Watch {
  constructor(
    private readonly page: Page,
    private readonly report: (fault: Fault) => void,
  ) {
    page.on('pageerror', (error) => report({ kind: 'pageError', detail: error.stack ?? error.message }))
    page.on('console', (message) => isConsoleFault(message) && report({ kind: 'consoleError', detail: message.text() }))
  }

  /** Waits for something to press and, unless `hasty`, for the rest of the screen to load. */
  async look(hasty = false): Promise<Sight> {
    for (const since = Date.now(); ; await sleep(LOOK_AGAIN_MS)) {
      const sight = JSON.parse(await unlessHung(this.page.evaluate<string>(LOOK))) as Sight
      textFaults(sight.text).forEach(this.report)
      if (sight.controls.length > 0 && (hasty || !sight.loading)) return sight
      if (Date.now() - since < PATIENCE_MS) continue
      throw new FatalFault(
        sight.loading ? { kind: 'hang', detail: 'Loading never ends' } : { kind: 'blank', detail: 'Nothing to press' },
      )
    }
  }
}
