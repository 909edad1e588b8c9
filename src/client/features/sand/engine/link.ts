import type { Remote } from 'comlink'
import type { SandHost } from './SandHost'

/** What the scenes' part of the sandbox may ask of the screen. */
export interface SandLink {
  host: Remote<SandHost>
  /** The size of a new world that fills the canvas. */
  fittingSize(): { width: number; height: number }
  /** Call after changing the scene through `host`: fits the view and draws. */
  refresh(): void
  png(): Promise<Blob>
  /** Grows whenever the scene may have changed. */
  revision(): number
}
