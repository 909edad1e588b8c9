import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { staticFiles } from '../../src/server/http/staticFiles'

const BUILD = process.env.E2E_BUILD ?? 'dist/client'

/** A copy of the build in a sub-folder of a server of its own, which a test can change or stop. */
export class Site {
  static readonly PATH = '/games/tanabata/'

  private readonly root = mkdtempSync(join(tmpdir(), 'tanabata-site-'))
  private readonly folder = join(this.root, Site.PATH)
  private readonly server = createServer(staticFiles(this.root))

  get origin() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`
  }

  async start() {
    cpSync(BUILD, this.folder, { recursive: true })
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
  }

  stop() {
    this.server.close().closeAllConnections()
    rmSync(this.root, { recursive: true, force: true })
  }

  /** Publishes a build with one English text changed. As in a real one, every script that leads to it is renamed. */
  release(oldText: string, newText: string) {
    const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-2.js')
    const assets = readdirSync(join(this.folder, 'assets')).filter((name) => name.endsWith('.js'))
    for (const name of ['index.html', 'sw.js', ...assets.map((asset) => `assets/${asset}`)]) {
      const path = join(this.folder, name)
      const text = renamed(readFileSync(path, 'utf8')).replaceAll(oldText, newText)
      writeFileSync(path, text.replace(/(url:"index\.html",revision:")/, '$1new'))
      renameSync(path, join(this.folder, renamed(name)))
    }
  }
}
