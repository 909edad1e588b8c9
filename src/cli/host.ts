import type { Worker } from 'node:worker_threads'
import type { Environment } from '../server/environment/variables'
import type { Workers } from './workerPool'

/** What a command needs of the process around it. Tests pass their own. */
export interface Host {
  /** Writes a result and a line break to standard output. */
  print: (text: string) => void
  /** Writes progress or an error, and a line break, to standard error. */
  note: (text: string) => void
  environment: Environment
  /** Whether a person reads standard error as it is written. */
  atTerminal: boolean
  /** The folder of the built game. */
  clientFolder: string
  /** The folder of the database's migrations. */
  migrationsFolder: string
  /** Starts a thread that runs `serveDatabase`. */
  startDatabaseThread: () => Worker
  /** Threads that play simulations. */
  workers: Workers
  /** Settles when the user asks the process to stop. */
  interrupted: () => Promise<void>
  /** Settles with an error that nothing has caught, which from now on does not end the process by itself. */
  crashed: () => Promise<unknown>
  /** From now on, whatever a library prints goes to `take` instead. */
  overhear: (take: (text: string) => void) => void
  /** Ends the process in a moment, should a connection to something dead still hold it open. */
  leaveSoon: () => void
}
