import type { Workers } from './workerPool'

/** What a command needs of the process around it. Tests pass their own. */
export interface Host {
  /** Writes a result and a line break to standard output. */
  print: (text: string) => void
  /** Writes progress or an error, and a line break, to standard error. */
  note: (text: string) => void
  /** The folder of the built game. */
  clientFolder: string
  /** Threads that play simulations. */
  workers: Workers
  /** Settles when the user asks the process to stop. */
  interrupted: () => Promise<void>
}
