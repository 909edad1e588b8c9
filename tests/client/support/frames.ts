import { act } from '@testing-library/react'
import { vi } from 'vitest'

const waiting = new Map<number, FrameRequestCallback>()
let lastId = 0
let now = 0

/** From here on a frame is drawn only when a test asks for one. */
export function holdFrames(): void {
  waiting.clear()
  vi.stubGlobal('cancelAnimationFrame', (id: number) => waiting.delete(id))
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
    waiting.set(++lastId, callback)
    return lastId
  })
}

export function nextFrame(afterSeconds: number): void {
  now += afterSeconds * 1000
  const due = [...waiting.values()]
  waiting.clear()
  for (const callback of due) callback(now)
}

/** Lets time pass, at four frames a second. */
export function pass(seconds: number): void {
  act(() => {
    nextFrame(0)
    for (let frame = 0; frame < seconds * 4; frame++) nextFrame(0.25)
  })
}
