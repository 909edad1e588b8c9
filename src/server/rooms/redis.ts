import { RedisDriver } from '@colyseus/redis-driver'
import { RedisPresence } from '@colyseus/redis-presence'
import { once, type EventEmitter } from 'node:events'
import { causeOf, type Log } from '../log'

type Client = RedisPresence['pub']

/** Colyseus keeps its connections to itself. */
interface PresenceInside {
  pub: Client
  sub: Client
  subscriptions: EventEmitter
}

/** In milliseconds. */
const PATIENCE = 2000
const RETRY = 500

/** All that Colyseus's matchmaker asks of Redis here. */
const COMMANDS = ['subscribe', 'unsubscribe', 'publish', 'hget', 'hgetall', 'hset', 'hdel'] as const

/**
 * Colyseus leaves most of its commands' promises unhandled, so one that failed would end the process, and it awaits
 * others while players come and go. Without Redis a command now gives nothing, at once.
 */
function makeForgiving(client: Client): void {
  const retryStrategy = (): number => RETRY
  Object.assign(client.options, { retryStrategy, maxRetriesPerRequest: 0, socketTimeout: PATIENCE })
  client.on('error', () => undefined)
  for (const name of COMMANDS) {
    const command = (client[name] as (...args: unknown[]) => Promise<unknown>).bind(client)
    const forgiving = async (...args: unknown[]): Promise<unknown> =>
      client.status === 'ready' ? command(...args).catch(() => null) : null
    Object.assign(client, { [name]: forgiving })
  }
}

function reportOutages(client: Client, log: Log): void {
  let away = false
  client.on('error', (error) => {
    if (!away) log(`Redis is out of reach, so only this process's matches can be joined here: ${causeOf(error)}`)
    away = true
  })
  client.on('ready', () => {
    if (away) log('Redis is back.', { level: 'info' })
    away = false
  })
}

export interface SharedMatchmaking {
  presence: RedisPresence
  driver: RedisDriver
  close: () => void
}

/** Colyseus's own presence and driver, made to outlast an outage. A Redis that refuses them is an error; one that is away is waited for. */
export async function connectRedis(url: string, log: Log): Promise<SharedMatchmaking> {
  const presence = new RedisPresence(url)
  const driver = new RedisDriver(url)
  const { pub, sub, subscriptions } = presence as unknown as PresenceInside
  const clients = [pub, sub, (driver as unknown as { _client: Client })._client]
  clients.forEach(makeForgiving)
  reportOutages(pub, log)
  // Rooms may have opened meanwhile.
  sub.on('ready', () => subscriptions.eventNames().forEach((topic) => void sub.subscribe(String(topic))))

  const close = (): void => clients.forEach((client) => client.disconnect())
  try {
    await Promise.all(clients.map((client) => once(client, 'ready', { signal: AbortSignal.timeout(PATIENCE) })))
  } catch (error) {
    if (error instanceof Error && error.name === 'ReplyError') {
      close()
      throw error
    }
  }
  return { presence, driver, close }
}
