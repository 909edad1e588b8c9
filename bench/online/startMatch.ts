import type { Creation } from '../../src/match/protocol'
import { aGuest, BotClient, createMatch } from './BotClient'

export interface Party extends Partial<Pick<Creation, 'mode' | 'speed'>> {
  /** Each has a connection. */
  players: number
  /** The server's own. */
  bots?: number
}

export type Clients = [BotClient, ...BotClient[]]

/** A lobby with everyone seated, the creator first. */
export async function gather(origin: string, party: Party): Promise<Clients> {
  const { players, bots = 0, mode = 'survivor', speed = 4 } = party
  const guest = aGuest('Player 0')
  const code = await createMatch(origin, { ...guest, mode, speed })
  const clients: Clients = [await BotClient.join(origin, code, guest)]
  while (clients.length < players) clients.push(await BotClient.join(origin, code, aGuest(`Player ${clients.length}`)))
  for (let added = 0; added < bots; added++) await clients[0].must({ type: 'addBot' })
  return clients
}

export async function startMatch(origin: string, party: Party): Promise<Clients> {
  const clients = await gather(origin, party)
  await Promise.all(clients.map((client) => client.must({ type: 'setReady', ready: true })))
  await clients[0].must({ type: 'start' })
  await Promise.all(clients.map((client) => client.until(() => client.view.field)))
  return clients
}
