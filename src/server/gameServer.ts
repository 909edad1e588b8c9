import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { allRoutes } from './http/allRoutes'
import { isEveryNetwork, originOf, originsOf } from './http/origins'
import { router } from './http/router'
import { staticFiles } from './http/staticFiles'
import type { Log } from './log'
import { Metrics } from './Metrics'
import { Online } from './Online'
import { Sockets } from './rooms/Sockets'
import { DEFAULT_SETTINGS, type Cluster, type Settings } from './settings'
import type { Storage } from './storage/database'

export interface ServerOptions {
  port: number
  host: string
  /** The folder of the built game. */
  clientFolder: string
  storage: Storage
  log: Log
  settings?: Partial<Settings>
  /** Set when several processes share the matches. `address` is where players' browsers reach this one. */
  cluster?: ClusterOptions
}

type ClusterOptions = Pick<Cluster, 'redisUrl'> & Partial<Cluster>

export interface GameServer {
  /** Where this machine reaches it. */
  origin: string
  /** Where other devices do. */
  origins: string[]
  /** Opens the database if there is one, so that its unfinished matches go on or are abandoned. */
  resume: () => Promise<void>
  /** Leaves every match to be resumed. */
  stop: () => Promise<void>
}

/** How long a client has to answer the closing of its socket, in milliseconds. */
const GRACE = 1000

/** A browser picks `ws` or `wss` by its page's scheme, and adds its own slash. */
const placed = ({ redisUrl, address }: ClusterOptions, ownOrigin: string): Cluster => ({
  redisUrl,
  address: (address ?? ownOrigin).replace(/^\w+:\/\//, '').replace(/\/+$/, ''),
})

/** Serves the game and its online play on one port. */
export async function gameServer(options: ServerOptions): Promise<GameServer> {
  const { port, host, clientFolder, storage, log, settings, cluster } = options
  const metrics = new Metrics()
  const services = { settings: { ...DEFAULT_SETTINGS, ...settings }, metrics, log }
  const online = new Online(storage, services, cluster && (() => placed(cluster, originsOf(bound)[0] ?? origin)))
  const routes = allRoutes({ ...services, online }, () => originsOf(bound))
  const http = createServer(router({ routes, files: staticFiles(clientFolder), metrics, log }))
  await once(http.listen(port, host), 'listening')
  const bound = http.address() as AddressInfo
  const sockets = new Sockets(http)

  async function resume(): Promise<void> {
    if (online.mayHaveMatches) await online.hall()
  }

  async function stop(): Promise<void> {
    const closed = once(http, 'close')
    sockets.shutdown()
    await online.close()
    http.closeAllConnections()
    const impatience = setTimeout(() => sockets.dropAll(), GRACE)
    await closed
    clearTimeout(impatience)
  }

  const origin = originOf(isEveryNetwork(host) ? '127.0.0.1' : host, bound.port)
  return { origin, origins: originsOf(bound), resume, stop }
}
