import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '../save/problem'
import { failTo } from './failure'
import { fileFailure } from './fileFailure'

/** Reads one byte past the limit at most, since a pipe or a device has no size to ask for. */
export async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(failTo(`read ${file}`))
  if (bytes.length > MAX_FILE_BYTES) throw fileFailure(file, { code: 'tooLarge' })
  return bytes.toString('utf8')
}
