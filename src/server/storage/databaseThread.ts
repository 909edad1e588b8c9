import { PGlite, type QueryOptions } from '@electric-sql/pglite'
import type { MessagePort } from 'node:worker_threads'

export type Call =
  | { type: 'open'; folder: string }
  /** Values of the types in `unparsed` come back as text. */
  | { type: 'query'; sql: string; params: unknown[]; rowMode: QueryOptions['rowMode']; unparsed: string[] }
  | { type: 'close' }

export type Answer = { rows: unknown[] } | { error: string }

/** Runs PGlite on this worker thread. The caller waits for each answer before its next call. */
export function serveDatabase(port: MessagePort): void {
  let pglite: PGlite

  async function rowsOf(call: Call): Promise<unknown[]> {
    switch (call.type) {
      case 'open':
        pglite = await PGlite.create({ dataDir: `file://${call.folder}` })
        return []
      case 'query': {
        const parsers = Object.fromEntries(call.unparsed.map((type) => [type, (text: string) => text]))
        return (await pglite.query(call.sql, call.params, { rowMode: call.rowMode, parsers })).rows
      }
      case 'close':
        await pglite.close()
        return []
    }
  }

  const answer = (reply: Answer): void => port.postMessage(reply)
  port.on('message', (call: Call) => {
    rowsOf(call).then(
      (rows) => answer({ rows }),
      (error: Partial<Error>) => answer({ error: error.message ?? 'the database failed' }),
    )
  })
}
