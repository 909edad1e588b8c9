import { matchMaker } from '@colyseus/core'
import { WebSocketTransport } from '@colyseus/ws-transport'
import type { IncomingMessage, Server } from 'node:http'
import { dropWhenSilent } from './dropWhenSilent'

/** A message over the game's own limit is refused in words. One over this is not read, and closes its connection. */
export const LARGEST_FRAME = 16_384

/** In bytes. A client that keeps asking, and does not read the answers, is dropped. */
const LARGEST_BACKLOG = 2_000_000

/** Colyseus would print a stack trace for every stray connection. A proxy may leave its own path in front. */
function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, code = '', session = ''] = /\/[\w-]+\/([A-Z\d]+)\?sessionId=([\w-]+)/.exec(req.url ?? '') ?? []
  return Boolean(matchMaker.getLocalRoomById(code)?.hasReservedSeat(session))
}

/** Takes the WebSocket connections of a server that is already listening. */
export class Sockets extends WebSocketTransport {
  constructor(server: Server) {
    super({ server, maxPayload: LARGEST_FRAME, verifyClient: hasReservation, pingInterval: 0 })
    this.wss.on('connection', dropWhenSilent)
    this.wss.on('connection', (socket) =>
      socket.on('message', () => {
        if (socket.bufferedAmount > LARGEST_BACKLOG) socket.terminate()
      }),
    )
  }

  /** Drops those that have not answered a polite close. */
  dropAll(): void {
    for (const socket of this.wss.clients) socket.terminate()
  }
}
