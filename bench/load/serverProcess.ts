import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { required } from '../../src/lib/required'
import { readMetrics, type Reading } from './metrics'
import type { Scratch } from './scratch'

export interface Launch {
  /** The built command's file. */
  command: string
  storage: Scratch
  mostMatches: number
  /** All its threads share this core, the embedded database's too. */
  core?: number
  /** A folder for its CPU profiles. */
  profile?: string
}

export interface ServerProcess {
  origin: string
  read: () => Promise<Reading>
  collectGarbage: () => Promise<void>
  stop: () => Promise<void>
}

const PROBE = new URL('probe.js', import.meta.url).href
const KILL_AFTER_MS = 15_000

/** `tanabata serve` on a free loopback port, with none of this shell's settings. */
export async function serverProcess({ command, storage, mostMatches, core, profile }: Launch): Promise<ServerProcess> {
  const [program, ...args] = [
    ...(core === undefined ? [] : ['taskset', '-c', String(core)]),
    ...[process.execPath, '--v8-pool-size=0', '--expose-gc', '--import', PROBE],
    ...(profile ? ['--cpu-prof', '--cpu-prof-dir', profile] : []),
    ...[command, 'serve', '--port', '0', ...storage.flags],
  ]
  const env = { PATH: process.env.PATH, MOST_MATCHES: String(mostMatches), ...storage.variables }
  const child = spawn(required(program), args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] })
  const exited = once(child, 'exit')
  const greeting = once(createInterface(required(child.stdout ?? undefined)), 'line')
  const [line] = (await Promise.race([greeting, exited])) as unknown[]
  const [origin] = /http:\/\/[\d.:]+/.exec(String(line)) ?? []
  if (!origin) throw new Error('the server did not start')

  return {
    origin,
    read: async () => readMetrics(await (await fetch(`${origin}/metrics`)).text()),
    async collectGarbage() {
      child.send('collect')
      await once(child, 'message')
    },
    async stop() {
      child.kill('SIGTERM')
      const impatience = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS)
      await exited.finally(() => clearTimeout(impatience))
    },
  }
}
