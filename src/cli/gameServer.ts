import { createServer, type Server, type ServerResponse } from 'node:http'
import sirv from 'sirv'

/** Vite puts a hash of the contents into the name of everything in `assets`, so those files never change. */
const cacheControl = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache'

function reply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
  response.end(`${text}\n`)
}

/** Serves the built game from a folder. It is not yet listening. */
export function gameServer(folder: string): Server {
  const serveFile = sirv(folder, {
    // Looks files up on each request. With a list made at the start, a new build would crash the server.
    dev: true,
    etag: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cacheControl(path)),
  })

  return createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff')
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return reply(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed')
    }
    if (request.url?.split('?')[0] === '/healthz') return reply(response, 200, 'ok')
    // The game needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range
    serveFile(request, response, () => reply(response, 404, 'Not found'))
  })
}
