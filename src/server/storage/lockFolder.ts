import { readdir, rm, stat, unlink, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import lockfile from 'proper-lockfile'

/** In milliseconds. The owner touches its lock each `update`, and one left untouched for `stale` is free. */
const TIMES = { update: 1000, stale: 10_000, retry: 100 }

const OWNER = /^owner-(\d+)@(.*)$/
const thisHost = (): string => encodeURIComponent(hostname())

const failsWith = (code: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== code) throw error
  return false as const
}

function isDead(owner: string): boolean {
  const [, pid, host] = OWNER.exec(owner) ?? []
  if (host !== thisHost()) return false
  try {
    return !process.kill(Number(pid), 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

const ownersOf = async (folder: string): Promise<string[]> => (await readdir(folder)).filter((name) => OWNER.test(name))

/** Spares a restart the wait for a killed owner's lock to go stale. Of two that try, only one can remove its name. */
async function breakDeadLock(folder: string, lock: string): Promise<void> {
  const dead = (await ownersOf(folder)).find(isDead)
  if (dead && (await unlink(join(folder, dead)).then(() => true, failsWith('ENOENT')))) {
    await rm(lock, { recursive: true, force: true })
  }
}

async function signAsOwner(folder: string): Promise<string> {
  for (const former of await ownersOf(folder)) await rm(join(folder, former), { force: true })
  const owner = join(folder, `owner-${process.pid}@${thisHost()}`)
  await writeFile(owner, '')
  return owner
}

/** Keeps other processes out of a folder until the returned function is called, or until `onLost` is. */
export async function lockFolder(folder: string, onLost: () => void): Promise<() => Promise<void>> {
  const lock = join(folder, 'lock')
  const { update, stale, retry } = TIMES
  const options = { lockfilePath: lock, update, stale, onCompromised: onLost }
  const touches = new Set<number>()

  // A lock that is touched while we watch has a living owner.
  for (let waited = 0; waited <= stale + update && touches.size < 2; waited += retry) {
    await breakDeadLock(folder, lock)
    const release = await lockfile.lock(folder, options).catch(failsWith('ELOCKED'))
    if (release) {
      const owner = await signAsOwner(folder)
      return async () => {
        await rm(owner, { force: true })
        await release().catch(failsWith('ERELEASED'))
      }
    }
    await stat(lock).then(({ mtimeMs }) => touches.add(mtimeMs), failsWith('ENOENT'))
    await sleep(retry)
  }
  throw new Error('another tanabata server has locked the data folder; stop it, or choose another with --data')
}
