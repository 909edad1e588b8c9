import type { FileKind } from '../problem'

/**
 * Takes a file of one version to the next. Each is a file of its own in this folder and imports nothing from the
 * game, whose types and tables move on. Its input is unchecked; it may throw on a damaged one.
 */
export type Migration = (file: object) => object

/** The first takes version 1 to 2, so adding one here is what raises a format's version. */
export const MIGRATIONS: Record<FileKind, readonly Migration[]> = {
  save: [],
  replay: [],
  profile: [],
  sand: [],
  match: [],
}
