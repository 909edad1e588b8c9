import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { dropWhenSilent } from '../../src/server/rooms/dropWhenSilent'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function aSocket() {
  const socket = Object.assign(new EventEmitter(), { ping: vi.fn(), terminate: vi.fn() })
  dropWhenSilent(socket)
  return socket
}

test('a socket is dropped once two pings in a row have gone unanswered', () => {
  const socket = aSocket()
  vi.advanceTimersByTime(6000)
  socket.emit('pong')
  vi.advanceTimersByTime(8999)
  expect(socket.ping).toHaveBeenCalledTimes(4)
  expect(socket.terminate).not.toHaveBeenCalled()
  vi.advanceTimersByTime(1)
  expect(socket.terminate).toHaveBeenCalledOnce()
})

test('a closed socket leaves no timer behind', () => {
  aSocket().emit('close')
  expect(vi.getTimerCount()).toBe(0)
})
