import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { encodingOf } from '../save/encoding'
import { mostBytesOf, type FileKind } from '../save/problem'
import { failTo } from './failure'
import { fileFailure } from './fileFailure'

/** Reads one byte past the limit at most, since a pipe or a device has no size to ask for. */
export async function readText(file: string, kind?: FileKind): Promise<string> {
  const most = mostBytesOf(kind)
  const bytes = await buffer(createReadStream(file, { end: most })).catch(failTo(`read ${file}`))
  if (bytes.length > most) throw fileFailure(file, { code: 'tooLarge' }, kind)
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    throw fileFailure(file, { code: 'notUnicode' }, kind)
  }
}
