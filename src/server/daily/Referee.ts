import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { traceOf, type Log } from '../log'
import { Queue } from '../Queue'
import { Refused } from '../Refused'
import type { Accepted, Claim, Verdict } from './judge'
import type { ReplayJob } from './replayThread'

/** How replays are run. Times are in milliseconds. */
export const REPLAYS = {
  time: 15_000,
  heapMegabytes: 128,
  /** Under way or waiting. */
  queue: 16,
  /** With `time`, it stays within the minute for which a page waits. */
  wait: 30_000,
  threadFile: async (): Promise<URL> => (await import('./replayThread')).THREAD_FILE,
}

const UNPROCESSABLE = 422
const UNAVAILABLE = 503

const isOverLimit = (error: unknown): boolean =>
  ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes((error as NodeJS.ErrnoException).code ?? '')

/** A thread of its own for each replay: whatever becomes of one, nothing is left of it for the next. */
async function inThread(job: ReplayJob): Promise<Verdict> {
  const resourceLimits = { maxOldGenerationSizeMb: REPLAYS.heapMegabytes }
  const thread = new Worker(await REPLAYS.threadFile(), { workerData: job, resourceLimits, execArgv: [] })
  // A thread that fails while it is being ended must not end the process.
  thread.on('error', () => undefined)
  try {
    // Rejects if the thread throws.
    const answer = once(thread, 'message', { signal: AbortSignal.timeout(REPLAYS.time) })
    // A server that is stopping does not wait for it.
    thread.unref()
    const [verdict] = (await answer) as [Verdict]
    return verdict
  } finally {
    await thread.terminate()
  }
}

/** Replays claims off the main thread, one at a time, so that they never take more than one core from the matches. */
export class Referee {
  private readonly queue = new Queue()
  private pending = 0

  constructor(private readonly log: Log) {}

  /** Refuses a claim that does not hold, or that cannot be checked. */
  async check(claim: Claim): Promise<Accepted> {
    if (this.pending >= REPLAYS.queue) throw new Refused({ code: 'dailyBusy' }, UNAVAILABLE)
    const deadline = performance.now() + REPLAYS.wait
    this.pending++
    const verdict = await this.queue.run(() => this.replay(claim, deadline)).finally(() => this.pending--)
    if ('refusal' in verdict) throw new Refused(verdict.refusal, UNPROCESSABLE)
    return verdict
  }

  private async replay(claim: Claim, deadline: number): Promise<Verdict> {
    if (performance.now() > deadline) throw new Refused({ code: 'dailyBusy' }, UNAVAILABLE)
    try {
      return await inThread({ dailyClaim: claim })
    } catch (error) {
      if (isOverLimit(error)) {
        this.log('A Daily run was refused: its replay took too much time or memory.')
        return { refusal: { code: 'dailyTooHeavy' } }
      }
      this.log(`The replay of a Daily run failed: ${traceOf(error)}`, { level: 'error' })
      throw new Refused({ code: 'dailyCheckFailed' }, UNAVAILABLE)
    }
  }
}
