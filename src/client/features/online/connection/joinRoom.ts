import { Client, type Room } from 'colyseus.js'
import { CHANNEL, type Credentials, type ServerMessage } from '../../../../match/protocol'
import { askInvitation, deniedIn, isSilence, type Failure } from './api'
import type { Connection, Listener } from './transport'

/** The real transport: a Colyseus room on the server that gave the page. */
export function joinRoom(code: string, credentials: Credentials, listener: Listener): Connection {
  let room: Room | undefined
  let closed = false

  function fail(failure?: Failure): void {
    if (closed) return
    const final = failure && !isSilence(failure) && failure.code !== 'tooOften'
    if (final) listener.onMessage({ type: 'dismissed', refusal: failure })
    else listener.onClose()
  }

  /** Not `leave`, which would wait for a server that may be gone. */
  const hangUp = (): void => room?.connection.close()

  async function join(): Promise<void> {
    const invitation = await askInvitation(code)
    if ('refusal' in invitation) return fail(invitation.refusal)
    // A late join would take the seat from the attempt that has replaced this one.
    if (closed) return
    try {
      room = await new Client(new URL('.', location.href).href).joinById(code, credentials)
    } catch (error) {
      return fail(error instanceof Error ? deniedIn(error.message)?.refusal : undefined)
    }
    room.onMessage(CHANNEL, (message: ServerMessage) => closed || listener.onMessage(message))
    room.onLeave(() => fail())
    if (closed) hangUp()
  }

  void join()
  return {
    send: (message) => room?.send(CHANNEL, message),
    close: () => {
      closed = true
      hangUp()
    },
  }
}
