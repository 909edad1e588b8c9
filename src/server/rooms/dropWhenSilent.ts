/** In milliseconds. */
const PING_EVERY = 3000
const MOST_UNANSWERED = 2

interface Socket {
  on: (event: 'pong' | 'close', listener: () => void) => unknown
  ping: () => void
  terminate: () => void
}

/** Pings a socket on a clock of its own. Colyseus would ping them all at once, which holds up a full server. */
export function dropWhenSilent(socket: Socket): void {
  let unanswered = 0
  const timer = setInterval(() => (unanswered++ < MOST_UNANSWERED ? socket.ping() : socket.terminate()), PING_EVERY)
  socket.on('pong', () => (unanswered = 0))
  socket.on('close', () => clearInterval(timer))
}
