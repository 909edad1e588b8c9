import { boardSchema, DAILY_ROUTE, receiptSchema } from '../../../api/daily'
import type { Board, DailyRefusal, Submission } from '../../../api/daily'
import { askAsMe, askInfo, isSilence, type Failed } from '../online/connection/api'

export type DailyFailed = Failed<DailyRefusal>

/** Without a day, the server's today. */
export const askBoard = (day?: string): Promise<Board | DailyFailed> =>
  askAsMe<Board, DailyRefusal>(day ? `${DAILY_ROUTE}/${day}` : DAILY_ROUTE, boardSchema)

/** Gives the board with the run on it, also if an earlier attempt got through and only its answer was lost. */
export async function sendRun(submission: Submission, day: string): Promise<Board | DailyFailed> {
  // Static hosts answer a POST in all manner of ways, and have no business with the player's name.
  const info = await askInfo()
  if ('refusal' in info && isSilence(info.refusal)) return info

  const sent: { board: Board } | DailyFailed = await askAsMe(DAILY_ROUTE, receiptSchema, {
    method: 'POST',
    body: submission,
  })
  if ('board' in sent) return sent.board
  return sent.refusal.code === 'dailySentAlready' ? askBoard(day) : sent
}
