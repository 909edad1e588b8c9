import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'

/** Threads that each answer a message with a message. */
export interface Workers {
  /** How many can run at once. */
  cores: number
  start: () => Worker
}

/** Gives each job to the next free thread. The results are in the order of the jobs, whichever ends first. */
export async function inWorkers<Job, Result>(
  { cores, start }: Workers,
  jobs: readonly Job[],
  onDone: (result: Result, job: Job) => void,
): Promise<Result[]> {
  const results: Result[] = []
  // All the threads draw from this one iterator, so each job is taken once.
  const queue = jobs.entries()

  async function keepBusy(worker: Worker): Promise<void> {
    for (const [index, job] of queue) {
      worker.postMessage(job)
      // Rejects if the thread throws.
      const [result] = (await once(worker, 'message')) as [Result]
      results[index] = result
      onDone(result, job)
    }
  }

  const workers = Array.from({ length: Math.min(cores, jobs.length) }, start)
  try {
    await Promise.all(workers.map(keepBusy))
    return results
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
}
