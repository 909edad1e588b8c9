import { wrap, type Remote } from 'comlink'
import type { SandHost } from './SandHost'

export interface Connection {
  host: Remote<SandHost>
  close(): void
}

/** Starts a worker with no world in it yet. If its script cannot be had, no call is ever answered. */
export function connect(onFailure: () => void): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('error', onFailure)
  return { host: wrap<SandHost>(worker), close: () => worker.terminate() }
}
