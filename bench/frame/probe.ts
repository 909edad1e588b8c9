import type { WebGLRenderer } from 'three'

export interface FrameRecord {
  calls: number
  triangles: number
  /** By React, in the page or in the scene, from this frame's start to the next one's. */
  commits: number
}

export interface Probe {
  /** How far the page's clock moves with each frame, in milliseconds, however long the frame really took. */
  step: number
  /** Resolves after so many more frames. */
  record: (frames: number) => Promise<FrameRecord[]>
  /** Of the renderer in use, and how many renderers have not been collected. */
  holdings: () => { geometries: number; textures: number; programs: number; renderers: number }
}

declare global {
  var probe: Probe
}

/** Runs in the page before the game does, and watches it through the hooks that three and React offer developer tools. */
export function installProbe(): void {
  const renderers: WeakRef<WebGLRenderer>[] = []
  const info = (): WebGLRenderer['info'] | undefined => renderers.at(-1)?.deref()?.info
  const three = new EventTarget()
  three.addEventListener('observe', (event) => {
    const { detail } = event as CustomEvent<WebGLRenderer>
    if ('domElement' in detail) renderers.push(new WeakRef(detail))
  })

  let commits = 0
  const react = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => commits++ }
  Object.assign(globalThis, { __THREE_DEVTOOLS__: three, __REACT_DEVTOOLS_GLOBAL_HOOK__: react })

  let now = 0
  let onFrame: ((frame: FrameRecord) => void) | undefined
  const realFrame = requestAnimationFrame.bind(window)
  performance.now = () => now
  window.requestAnimationFrame = (callback) => realFrame(() => callback(now))
  realFrame(function begin() {
    realFrame(begin)
    const { calls = NaN, triangles = NaN } = info()?.render ?? {}
    onFrame?.({ calls, triangles, commits })
    commits = 0
    now += probe.step
  })

  globalThis.probe = {
    step: 1000 / 60,
    record: (count) =>
      new Promise((resolve) => {
        const frames: FrameRecord[] = []
        onFrame = (frame) => {
          if (frames.push(frame) < count) return
          onFrame = undefined
          resolve(frames)
        }
      }),
    holdings: () => ({
      geometries: info()?.memory.geometries ?? NaN,
      textures: info()?.memory.textures ?? NaN,
      programs: info()?.programs?.length ?? NaN,
      renderers: renderers.filter((renderer) => renderer.deref()).length,
    }),
  }
}
