import { required } from '../../../../lib/required'
import type { Frame } from '../../../../sand/frame'
import type { Look, Picture } from '../picture/contract'
import { createPicture } from '../picture/createPicture'
import { watched } from '../watched'
import { Viewport } from './Viewport'

/** Holds the canvas and the latest frame, and draws only when the one would differ from the other. */
export class Display {
  readonly viewport = new Viewport()
  /** Why nothing can be drawn. */
  readonly trouble = watched<'unavailable' | 'lost' | undefined>(undefined)
  readonly heatView = watched(false)
  /** Until the first frame is drawn the canvas is black, and no place on it stands for a cell. */
  readonly blank = watched(true)
  private picture: Picture | undefined
  private frame: Frame | undefined
  private manner: Omit<Look, 'heat'> = { reducedMotion: false, plain: false }
  private outdated = false

  constructor() {
    for (const { subscribe } of [this.viewport.placement, this.heatView]) subscribe(() => (this.outdated = true))
  }

  /** Draws on a canvas until the returned function is called. */
  mount(canvas: HTMLCanvasElement): () => void {
    const prepare = (): void => {
      this.picture = createPicture(canvas)
      this.trouble.set(this.picture ? undefined : 'unavailable')
      this.outdated = true
    }
    const release = (): void => {
      this.picture?.dispose()
      this.picture = undefined
    }
    const onLost = (event: Event): void => {
      // Or the browser would never give the context back.
      event.preventDefault()
      release()
      this.trouble.set('lost')
    }
    // A canvas that has changed its size is stretched until it is drawn again.
    const sizes = new ResizeObserver(() => {
      this.viewport.setCanvas(canvas.getBoundingClientRect())
      this.draw()
    })
    const listening = new AbortController()
    canvas.addEventListener('webglcontextlost', onLost, { signal: listening.signal })
    canvas.addEventListener('webglcontextrestored', prepare, { signal: listening.signal })
    sizes.observe(canvas)
    this.viewport.setCanvas(canvas.getBoundingClientRect())
    prepare()

    return () => {
      listening.abort()
      sizes.disconnect()
      release()
    }
  }

  setManner(manner: Omit<Look, 'heat'>): void {
    this.manner = manner
    this.outdated = true
  }

  /** Gives back the frame that this one replaces. */
  show(frame: Frame, differs: boolean): Frame | undefined {
    const replaced = this.frame
    this.frame = frame
    this.viewport.setWorld(frame)
    this.outdated ||= differs
    return replaced
  }

  draw(): void {
    if (!this.outdated || !this.frame) return
    this.outdated = false
    this.picture?.draw(this.frame, this.viewport.placement.get(), this.look)
    this.blank.set(false)
  }

  async png(): Promise<Blob> {
    return required(this.picture, 'picture').png(required(this.frame, 'frame'), this.look)
  }

  private get look(): Look {
    return { ...this.manner, heat: this.heatView.get() }
  }
}
