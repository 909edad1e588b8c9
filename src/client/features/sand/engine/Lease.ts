import type { Remote } from 'comlink'
import { watched } from '../watched'
import { connect, type Connection } from './connect'
import type { SandHost } from './SandHost'

/** The scene is saved as the screen closes, and that takes the worker. */
const LINGER_MS = 10_000

/** Keeps a worker from its first use until a while after the screen has gone. */
export class Lease {
  readonly failed = watched(false)
  #connection: Connection | undefined
  #closing: number | undefined

  get host(): Remote<SandHost> {
    this.#connection ??= connect(() => this.failed.set(true))
    return this.#connection.host
  }

  /** Until the returned function is called. */
  hold(): () => void {
    clearTimeout(this.#closing)
    return () => (this.#closing = window.setTimeout(() => this.#connection?.close(), LINGER_MS))
  }
}
