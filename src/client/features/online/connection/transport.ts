import type { ClientMessage, ServerMessage } from '../../../../match/protocol'

export interface Connection {
  /** Only after the first message has come. */
  send: (message: ClientMessage) => void
  /** Its listener hears nothing more. */
  close: () => void
}

export interface Listener {
  /** A refused join comes as `dismissed`. */
  onMessage: (message: ServerMessage) => void
  /** The server could not be reached, or has gone. */
  onClose: () => void
}

/** One attempt to join one match. The listener is first called after this has returned. */
export type Connect = (listener: Listener) => Connection
