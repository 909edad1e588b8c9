import type { Page } from '@playwright/test'

declare global {
  interface Window {
    /** While frames are held: lets one be drawn. */
    drawFrame?: () => Promise<void>
    releaseFrames?: () => void
  }
}

/** Stops the page's animation frames. The board keeps its picture, and takes no time from the test. */
export const holdFrames = (page: Page) =>
  page.evaluate(async () => {
    const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window
    const waiting = new Map<number, FrameRequestCallback>()
    // Negative, so that no id is one of the browser's.
    let lastId = 0

    const draw = () =>
      new Promise<void>((resolve) =>
        request((now) => {
          for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now)
          resolve()
        }),
      )
    window.requestAnimationFrame = (callback) => {
      waiting.set(--lastId, callback)
      return lastId
    }
    window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id))
    window.drawFrame = draw
    window.releaseFrames = () => {
      window.requestAnimationFrame = request
      void draw().then(() => (window.cancelAnimationFrame = cancel))
    }
  })

export const drawFrame = (page: Page) => page.evaluate(() => window.drawFrame?.())
export const releaseFrames = (page: Page) => page.evaluate(() => window.releaseFrames?.())

/** Waits for fonts and for whatever follows a resize, then takes every animation to its end, or stops it if it has none. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    await new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()))
      observer.observe(document.body)
    })
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.pause()
      else animation.finish()
    }
  })

/** An init script: the scene runs, but spends no time on its picture. */
export function drawNothing() {
  // Even a cleared canvas would be copied to the screen anew in each frame.
  const draws = ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'] as const
  for (const draw of draws) {
    WebGL2RenderingContext.prototype[draw] = () => undefined
  }
}

/** An init script: the page gets every third frame, as on a slow phone. The game's own time runs as fast as ever. */
export function drawSeldom(frameMilliseconds = 45) {
  const request = requestAnimationFrame.bind(window)
  const later = setTimeout.bind(window)
  const waiting = new Map<number, FrameRequestCallback>()
  let [lastId, lastFrame, asked] = [0, -Infinity, false]

  function draw(now: number) {
    lastFrame = now
    asked = false
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(now)
      } catch (error) {
        reportError(error)
      }
    }
  }
  window.requestAnimationFrame = (callback) => {
    if (!asked) later(() => request(draw), lastFrame + frameMilliseconds - performance.now())
    asked = true
    waiting.set(++lastId, callback)
    return lastId
  }
  window.cancelAnimationFrame = (id) => void waiting.delete(id)
}

/** An init script. Mixing at the usual rate takes a quarter of a core. */
export function soundCoarsely() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: 'playback' })
    }
  }
}
