import type { IncomingMessage } from 'node:http'
import { DAILY_ROUTE, dailyResult, type Board, type Receipt } from '../../api/daily'
import { addressOf } from '../http/origins'
import { limitRate } from '../http/rateLimit'
import { route, type Route, type RouteContext } from '../http/Route'
import { Refused } from '../Refused'
import { emptyBoard, readBoard } from './board'
import { checkBegun, today } from './days'
import { addEntry } from './entries'
import { readSubmission } from './readSubmission'
import { Referee } from './Referee'

/** Of replays. Anyone can become a new guest, so an address is limited too, with room for a household or a class. */
const RATES = { player: { most: 10, minutes: 60 }, address: { most: 60, minutes: 60 } }
/** Ranking a full day takes the database a while, and the matches share it. */
const READS = { most: 120, minutes: 1 }

function nobodyIfUnknown(error: unknown): undefined {
  if (!(error instanceof Refused && error.refusal.code === 'signInFirst')) throw error
}

export function dailyRoutes({ online, identify, settings, log }: RouteContext): Route[] {
  const referee = new Referee(log)

  async function show(request: IncomingMessage, asked: string): Promise<Board> {
    const day = asked || today()
    checkBegun(day)
    if (!online.mayHaveMatches) return emptyBoard(day)
    const db = await online.database()
    await limitRate(db, `daily boards to ${addressOf(request, settings.trustProxy)}`, READS)
    const asker = await identify(request).catch(nobodyIfUnknown)
    return readBoard(db, day, asker?.player)
  }

  async function enter(request: IncomingMessage): Promise<Receipt> {
    const { name, day, claim } = await readSubmission(request)
    const sender = await identify(request)
    const db = await online.database()
    await limitRate(db, `daily runs from ${addressOf(request, settings.trustProxy)}`, RATES.address)
    await limitRate(db, `daily runs by ${sender.player}`, RATES.player)

    const { fought, fingerprint } = await referee.check(claim)
    const result = dailyResult(fought)
    await addEntry(db, sender, { ...result, day, fingerprint, name })
    return { score: result.score, board: await readBoard(db, day, sender.player) }
  }

  return [route('GET', `${DAILY_ROUTE}(?:/(.*))?`, show), route('POST', DAILY_ROUTE, enter)]
}
