import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { build } from 'vite'
import { onTestFinished } from 'vitest'
import { NAMES, type Environment } from '../../../src/server/environment/variables'
import { folderWith } from '../../cli/tanabata'

/** Builds the command into a folder laid out as the package is. Libraries that are `bundled` load sooner. */
export async function buildCommand(bundled: string[] = []) {
  const folder = folderWith({ 'package.json': '{ "type": "module" }', 'dist/client/index.html': 'Tanabata' })
  for (const shared of ['node_modules', 'migrations']) symlinkSync(resolve(shared), join(folder, shared), 'junction')
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: bundled },
    build: { ssr: 'src/cli/main.ts', outDir: join(folder, 'dist/cli'), emptyOutDir: false, copyPublicDir: false },
  })
  return join(folder, 'dist/cli/main.js')
}

/** `tanabata serve` as a process of its own, on a free loopback port, until the end of the test at the latest. */
export const serverProcess = (command: string, ...args: string[]) => serverProcessWith({}, command, ...args)

/** Of the server's variables it has only these, whatever the shell has set. */
export async function serverProcessWith(variables: Environment, command: string, ...args: string[]) {
  const env = { ...process.env, ...Object.fromEntries(NAMES.map((name) => [name, undefined])), ...variables }
  // Optimising PGlite's WebAssembly would cost a short-lived process more than it saves.
  const child = spawn(process.execPath, ['--liftoff-only', command, 'serve', '--port', '0', ...args], { env })
  const exited = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], err]) => ({ code, err }))
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal)
    return exited
  }
  onTestFinished(async () => void (await kill('SIGKILL')))

  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited.then(({ err }) => [err])])
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? []
  if (!origin) throw new Error(`The server did not start: ${line}`)
  return { origin, exited, kill, signal: (signal: NodeJS.Signals) => child.kill(signal) }
}
