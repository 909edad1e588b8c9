import type { Page } from '@playwright/test'
import { Protocol, Room } from 'colyseus.js'
import { required } from '../../src/lib/required'
import { runOf } from '../../src/match/field'
import { follow } from '../../src/match/follow'
import { CHANNEL, type ServerMessage } from '../../src/match/protocol'
import type { View } from '../../src/match/views'

/** An init script. Colyseus first passes Node's options, and counts on a browser to throw, which Playwright's socket does not. */
function dropOptions() {
  window.WebSocket = new Proxy(WebSocket, { construct: (Socket, [url]) => new Socket(url) })
}

/** Stands in a page's WebSocket. It knows what the page has been told, and can slow the line or hold it up. */
export class Wire {
  /** Milliseconds, each way. */
  delay = 0
  /** The stones that the page has seen placed, such as `TA1`. */
  readonly stones: string[] = []
  private latest?: View
  private clear = Promise.resolve()
  /** Only to decode frames. */
  private readonly room = new Room('overheard')

  static async into(page: Page) {
    const wire = new Wire()
    wire.room.onMessage(CHANNEL, (message: ServerMessage) => wire.hear(message))
    await page.routeWebSocket(/./, (browser) => {
      const server = browser.connectToServer()
      browser.onMessage(wire.line((frame) => server.send(frame)))
      server.onMessage(
        wire.line((frame) => {
          browser.send(frame)
          if (frame[0] === Protocol.ROOM_DATA) wire.room['onMessageCallback']({ data: frame })
        }),
      )
    })
    await page.addInitScript(dropOptions)
    return wire
  }

  get view() {
    return required(this.latest, 'view')
  }

  get run() {
    return runOf(required(this.view.field, 'field'), this.view.seat)
  }

  /** Nothing passes until the function that it gives is called. */
  hold() {
    let release = () => {}
    this.clear = new Promise((resolve) => (release = resolve))
    return release
  }

  private line(deliver: (frame: Buffer) => void) {
    let last: Promise<unknown> = Promise.resolve()
    return (frame: string | Buffer) => {
      const due = new Promise((resolve) => setTimeout(resolve, this.delay))
      last = Promise.all([last, due, this.clear]).then(() => deliver(Buffer.from(frame)))
    }
  }

  private hear(message: ServerMessage) {
    if (message.type === 'view') this.latest = message.view
    if (message.type !== 'update') return
    const followed = follow(this.view, message.update)
    if (followed === 'drifted') throw new Error("The field has drifted from the server's")
    this.latest = followed.view
    for (const event of followed.happenings.flatMap(({ events }) => events))
      if (event.type === 'placed') this.stones.push(event.kind + event.quality)
  }
}
