import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { chownSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { required } from '../../../src/lib/required'
import { folderWith } from '../../cli/tanabata'

/** A Redis that the tests may share. */
export const REDIS_URL = process.env.TEST_REDIS_URL
/** The folder of `initdb` and `postgres`, and the path of `redis-server`, for tests that stop their own. */
export const { TEST_POSTGRES_BIN: POSTGRES_BIN, TEST_REDIS_SERVER: REDIS_SERVER } = process.env

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** A program that can be stopped and started again, and runs until the end of the test at the latest. */
async function service(file: string, args: string[], options: SpawnOptions, stopSignal: NodeJS.Signals) {
  let running: { child: ChildProcess; exited: Promise<unknown> }

  function start() {
    const child = spawn(file, args, options)
    running = { child, exited: once(child, 'exit') }
    let said = ''
    return new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (text) => /ready to accept connections/i.test((said += text)) && resolve())
      }
      running.exited.then(() => reject(new Error(`${file} did not start: ${said}`)), reject)
    })
  }

  async function stop() {
    running.child.kill(stopSignal)
    await running.exited
  }

  onTestFinished(stop)
  await start()
  return { start, stop }
}

/** PostgreSQL refuses to run as root. */
function postgresUser() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']))
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
}

/** Its `stop` is as good as a crash: nothing is finished first. */
export async function ownPostgres() {
  const [folder, port, user] = [folderWith(), await freePort(), postgresUser()]
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } }
  const program = (name: string) => join(required(POSTGRES_BIN), name)
  execFileSync(program('initdb'), ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options)
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F']
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`
  return { url, ...(await service(program('postgres'), args, options, 'SIGQUIT')) }
}

/** It comes back empty. */
export async function ownRedis(...more: string[]) {
  const port = await freePort()
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...more]
  const url = `redis://127.0.0.1:${port}`
  return { url, ...(await service(required(REDIS_SERVER), args, { cwd: folderWith() }, 'SIGKILL')) }
}
