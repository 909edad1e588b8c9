import type { RequestListener } from 'node:http'
import sirv from 'sirv'
import { reply } from './messages'

/** Vite puts a hash of the contents into the name of everything in `assets`, so those files never change. */
const cacheControl = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache'

/** Serves the built game from a folder. */
export function staticFiles(folder: string): RequestListener {
  const serveFile = sirv(folder, {
    // Looks files up on each request. With a list made at the start, a new build would crash the server.
    dev: true,
    etag: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cacheControl(path)),
  })

  return (request, response) => {
    // The game needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range
    serveFile(request, response, () => reply(response, 404, 'Not found'))
  }
}
