import { MAX_FILE_BYTES, type FileProblem } from '../../save/problem'

export type ReadProblem = FileProblem | { code: 'unreadable' }

/** The text of a file that the player picked. One that is too large is never read. */
export async function readFile(
  file: File,
  mostBytes = MAX_FILE_BYTES,
): Promise<{ text: string } | { problem: ReadProblem }> {
  if (file.size > mostBytes) return { problem: { code: 'tooLarge' } }
  try {
    return { text: await file.text() }
  } catch {
    return { problem: { code: 'unreadable' } }
  }
}
