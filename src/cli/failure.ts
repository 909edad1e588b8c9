import { causeOf } from '../server/log'

export const EXIT = { ok: 0, mismatch: 1, unclean: 1, badInput: 2 }

/** An expected way for a command to fail: shown as one line, without a stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = EXIT.badInput,
  ) {
    super(message)
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EADDRINUSE: 'the port is in use; choose another with --port',
  EADDRNOTAVAIL: 'this computer has no such address',
  ENOTFOUND: 'unknown host',
  ENOSPC: 'the disk is full',
}

/** Ends a command with this code, when the log has already said why. */
export class Exit extends Error {
  constructor(readonly exitCode: number) {
    super(`Exit code ${exitCode}`)
  }
}

/** For `catch`: turns the operating system's error into a failure that says what was being tried. */
export const failTo =
  (action: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw new Failure(`cannot ${action}: ${SYSTEM_CAUSES[error.code ?? ''] ?? causeOf(error)}`)
  }

/** Names every fault at once, so that they can all be mended before the next try. */
export function failWith(faults: readonly string[]): void {
  if (faults.length > 1) throw new Failure(faults.map((fault, index) => `(${index + 1}) ${fault}.`).join(' '))
  if (faults[0]) throw new Failure(faults[0])
}
