import type { QueryOptions } from '@electric-sql/pglite'
import type { Worker } from 'node:worker_threads'
import { Queue } from '../Queue'
import type { Answer, Call } from './databaseThread'

type Query = (sql: string, params?: unknown[], options?: QueryOptions) => Promise<{ rows: unknown[] }>

/**
 * As much of PGlite as drizzle uses, served by a worker thread. On the main thread it would hold up the whole server
 * for seconds as it starts, and starve the timers whenever it is busy.
 */
export class ThreadedPglite {
  /** There is one connection, and a transaction has it to itself. */
  private readonly connection = new Queue()
  private onAnswer?: (answer: Answer) => void
  private ended?: Answer

  constructor(private readonly thread: Worker) {
    const end = (error: string): void => {
      this.ended ??= { error }
      this.onAnswer?.(this.ended)
    }
    thread.on('message', (answer: Answer) => this.onAnswer?.(answer))
    thread.on('error', ({ message }) => end(message))
    thread.on('exit', () => end('the database has stopped'))
  }

  async open(folder: string): Promise<void> {
    await this.connection.run(() => this.call({ type: 'open', folder }))
  }

  readonly query: Query = (...query) => this.connection.run(() => this.queryNow(...query))

  transaction<T>(work: (client: { query: Query }) => Promise<T>): Promise<T> {
    return this.connection.run(async () => {
      await this.queryNow('begin')
      try {
        const result = await work({ query: this.queryNow })
        await this.queryNow('commit')
        return result
      } catch (error) {
        await this.queryNow('rollback')
        throw error
      }
    })
  }

  async close(): Promise<void> {
    await this.connection.run(() => this.call({ type: 'close' }))
  }

  private readonly queryNow: Query = (sql, params = [], { rowMode, parsers = {} } = {}) =>
    this.call({ type: 'query', sql, params, rowMode, unparsed: Object.keys(parsers) })

  private async call(call: Call): Promise<{ rows: unknown[] }> {
    const answer =
      this.ended ??
      (await new Promise<Answer>((resolve) => {
        this.onAnswer = resolve
        this.thread.postMessage(call)
      }))
    if ('error' in answer) throw new Error(answer.error)
    return answer
  }
}
