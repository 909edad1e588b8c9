import { vi } from 'vitest'
import type { Connection } from '../../../src/client/features/sand/engine/connect'
import { SandHost } from '../../../src/client/features/sand/engine/SandHost'
import { required } from '../../../src/lib/required'

let latest: SandHost | undefined

/** What the screen's worker would hold. */
export const sandHost = (): SandHost => required(latest, 'sand host')

/** The real host in the test's own thread. As a worker does, it takes calls in their order and answers later. */
export const connect = vi.fn<(onFailure: () => void) => Connection>(() => {
  const host = (latest = new SandHost())
  const methods = host as unknown as Record<string | symbol, (...values: unknown[]) => unknown>
  const remote = new Proxy(methods, {
    get: (_, name) => methods[name] && (async (...values: unknown[]) => methods[name]?.(...values)),
  })
  return { host: remote as unknown as Connection['host'], close: () => undefined }
})
