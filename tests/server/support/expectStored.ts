import { expect } from 'vitest'
import type { BotClient } from '../../../bench/online/BotClient'
import type { News } from '../../../src/match/match'
import type { MatchResult } from '../../../src/match/report'

type Rows = <Row>(query: string) => Promise<Row[]>

/**
 * Checks a finished match against all the clients that have sat in it, the latest last: each move that one was told is
 * stored is in the log exactly once, and there is one result, which is the one that they saw.
 */
export async function expectStoredOnce(rows: Rows, clients: BotClient[]) {
  const { table, result } = clients[clients.length - 1].view
  const own = <Row>(from: string, order = '1') =>
    rows<Row>(`select * from ${from} where match = '${table.id}' order by ${order}`)
  const log = (await own<{ news: News[] }>('steps', 'id')).flatMap(({ news }) => news)
  for (const { view, acknowledged } of clients) {
    for (const { id, action } of acknowledged) {
      if (action.type !== 'play') continue
      const moves = log.filter((news) => news.type === 'moved' && news.seat === view.seat && news.id === id)
      expect(moves).toMatchObject([{ move: action.command }])
    }
  }
  expect(log.filter(({ type }) => type === 'over').length).toBe(1)
  expect((await own<{ result: MatchResult }>('results')).map((row) => row.result)).toEqual([result])
  expect(result?.ending).toBe('winner')
  expect((await own('reports')).length).toBe(table.seats.length)
}
