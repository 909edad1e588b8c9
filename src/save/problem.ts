export const MAX_FILE_BYTES = 5_000_000
/** The largest scene with the most to say of every cell takes 33 MB. A match has the moves of four players. */
const MAX_LARGE_FILE_BYTES = 35_000_000

export const FILE_KINDS = ['save', 'replay', 'profile', 'sand', 'match'] as const
export type FileKind = (typeof FILE_KINDS)[number]

export const mostBytesOf = (kind?: FileKind): number =>
  kind === 'sand' || kind === 'match' ? MAX_LARGE_FILE_BYTES : MAX_FILE_BYTES

/** Why a file cannot be used. The client translates it. */
export type FileProblem =
  | { code: 'tooLarge' }
  | { code: 'empty' }
  | { code: 'notUnicode' }
  | { code: 'notJson' }
  | { code: 'foreign' }
  | { code: 'wrongKind'; found: FileKind }
  | { code: 'newer'; version: number }
  /** `path` leads to the first wrong value, as in `run.board.towers[2].kind`. */
  | { code: 'damaged'; path: string }

export interface Unreadable<Problem = FileProblem> {
  problem: Problem
}

export const damagedAt = (path: string): Unreadable => ({ problem: { code: 'damaged', path } })
