import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { aGuest } from '../../../bench/online/BotClient'
import type { Board } from '../../../src/api/daily'
import { required } from '../../../src/lib/required'
import type { Replay } from '../../../src/rules/replay'
import { dailyEntries } from '../../../src/server/daily/schema'
import type { aServer } from '../support/aServer'
import { headersOf } from '../support/signIn'

type Server = Awaited<ReturnType<typeof aServer>>
type Headers = Record<string, string>

/** A thread cannot load TypeScript, so replays start from the file that the real build makes. */
export async function builtThread() {
  const folder = mkdtempSync(join(tmpdir(), 'tanabata-'))
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: ['zod'] },
    build: { ssr: 'src/cli/main.ts', outDir: folder, emptyOutDir: false, copyPublicDir: false },
  })
  const name = required(readdirSync(join(folder, 'assets')).find((file) => file.startsWith('replayThread')))
  return { file: pathToFileURL(join(folder, 'assets', name)), remove: () => rmSync(folder, { recursive: true }) }
}

export const someone = (): Headers => headersOf(aGuest('Guest'))

export async function post(server: Pick<Server, 'get'>, body: string, headers = someone()) {
  const response = await server.get('api/daily', { method: 'POST', headers, body })
  return { status: response.status, ...((await response.json()) as object) }
}

export const send = (server: Pick<Server, 'get'>, run: Replay, headers = someone(), name = 'Ann') =>
  post(server, JSON.stringify({ name, ...run }), headers)

export const boardOf = async (server: Pick<Server, 'get'>, headers: Headers = {}, day?: string) =>
  (await (await server.get(day ? `api/daily/${day}` : 'api/daily', { headers })).json()) as Board

/** Stores accepted runs, in this order, without the cost of replaying them. */
export async function enter({ db }: Server, day: string, runs: [player: string, name: string, score: number][]) {
  const figures = { rules: 1, waves: 3, health: 0, kills: 9, ticks: 900 }
  await db.insert(dailyEntries).values(
    runs.map(([player, name, score]) => ({
      day,
      fingerprint: `${player} ${score}`,
      player,
      name,
      score,
      ...figures,
    })),
  )
}
