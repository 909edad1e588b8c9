import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { lstat, open, rename, rm } from 'node:fs/promises'
import type { Writable } from 'node:stream'
import { failTo, Failure } from './failure'

async function checkFree(file: string, replace: boolean): Promise<void> {
  const found = await lstat(file).catch(() => undefined)
  if (found && !found.isFile()) throw new Failure(`cannot write ${file}: it is a folder, a link or a device`)
  if (found && !replace) throw new Failure(`${file} exists; choose another name, or add --force to replace it`)
}

async function flushToDisk(file: string): Promise<void> {
  const handle = await open(file, 'r+')
  await handle.sync().finally(() => handle.close())
}

/** Writes a file that only its owner can read. It gets its name once it is whole, so a failure costs no older one. */
export async function writeWhole<T>(
  file: string,
  { replace }: { replace: boolean },
  write: (output: Writable) => Promise<T>,
): Promise<T> {
  await checkFree(file, replace)
  const part = `${file}.${randomUUID().slice(0, 8)}.part`
  const output = createWriteStream(part, { flags: 'wx', mode: 0o600 })
  await once(output, 'open').catch(failTo(`write ${file}`))
  try {
    const result = await write(output)
    await checkFree(file, replace)
    await flushToDisk(part)
      .then(() => rename(part, file))
      .catch(failTo(`write ${file}`))
    return result
  } finally {
    output.destroy()
    await rm(part, { force: true })
  }
}
