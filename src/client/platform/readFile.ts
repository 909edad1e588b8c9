import { encodingOf } from '../../save/encoding'
import { MAX_FILE_BYTES, type FileProblem } from '../../save/problem'

export type ReadProblem = FileProblem | { code: 'unreadable' }

/** The text of a file that the player picked. One that is too large is never read. */
export async function readFile(
  file: File,
  mostBytes = MAX_FILE_BYTES,
): Promise<{ text: string } | { problem: ReadProblem }> {
  if (file.size > mostBytes) return { problem: { code: 'tooLarge' } }
  const buffer = await file.arrayBuffer().catch(() => undefined)
  if (!buffer) return { problem: { code: 'unreadable' } }
  const bytes = new Uint8Array(buffer)
  try {
    // Strictly, or a letter in another encoding would change a seed without a word.
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes) }
  } catch {
    return { problem: { code: 'notUnicode' } }
  }
}
