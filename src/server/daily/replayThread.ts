import { parentPort, workerData } from 'node:worker_threads'
import { judge, type Claim } from './judge'

export interface ReplayJob {
  dailyClaim: Claim
}

/**
 * Import it only with `import()`: the build then makes this a file of its own, which a thread can start from. A module
 * that it shared with the server alone would have each thread load all the server's libraries.
 */
export const THREAD_FILE = new URL(import.meta.url)

const claim = (workerData as Partial<ReplayJob> | null)?.dailyClaim
if (claim) parentPort?.postMessage(judge(claim))
