import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { encodingOf } from '../../save/encoding'
import { FILE_FAULTS } from './format'

const GZIP_FIRST_BYTE = 0x1f

/** In characters. No row comes near it, and a file of something else is not read whole in search of a line's end. */
const LONGEST_LINE = 32_000_000

type Chunks = AsyncIterable<Uint8Array>

function inPlainWords(error: NodeJS.ErrnoException): Error {
  if (!error.code?.startsWith('Z_')) return error
  return new Error(error.code === 'Z_BUF_ERROR' ? FILE_FAULTS.truncated : FILE_FAULTS.damaged)
}

/** A backup that a browser or an archiver has unpacked is as good as a packed one. */
async function* unpacked(input: Readable): Chunks {
  const rest = input[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>
  const first = await rest.next()
  if (first.done) throw new Error(FILE_FAULTS.empty)
  const whole = (async function* () {
    yield first.value
    yield* rest
  })()
  if (first.value[0] !== GZIP_FIRST_BYTE) return yield* whole
  try {
    // A failure of any part reaches the reader of the last.
    yield* pipeline(Readable.from(whole), createGunzip(), () => undefined)
  } catch (error) {
    throw inPlainWords(error as NodeJS.ErrnoException)
  }
}

/** `isLast` marks what follows the last line break. A line that is too long is cut, and nothing follows it. */
export async function* linesOf(input: Readable): AsyncGenerator<{ text: string; isLast: boolean }, void> {
  let decoder: TextDecoder | undefined
  let unfinished = ''
  for await (const chunk of unpacked(input)) {
    decoder ??= new TextDecoder(encodingOf(chunk))
    for (const [index, part] of decoder.decode(chunk, { stream: true }).split('\n').entries()) {
      if (index > 0) yield { text: unfinished, isLast: false }
      unfinished = index > 0 ? part : unfinished + part
    }
    if (unfinished.length > LONGEST_LINE) break
  }
  yield { text: unfinished, isLast: unfinished.length <= LONGEST_LINE }
}
