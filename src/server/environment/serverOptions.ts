import type { ServerOptions } from '../gameServer'
import { DEFAULT_SETTINGS } from '../settings'
import type { Variables } from './variables'

/** What the host's variables mean to a server. */
export function serverOptionsOf(variables: Variables): Pick<ServerOptions, 'settings' | 'cluster'> {
  const { REDIS_URL: redisUrl, PUBLIC_ADDRESS: address, SMTP_URL: smtpUrl, MAIL_FROM: from } = variables
  return {
    settings: {
      rated: variables.RATED ?? DEFAULT_SETTINGS.rated,
      trustProxy: variables.TRUST_PROXY ?? DEFAULT_SETTINGS.trustProxy,
      mostRooms: variables.MOST_MATCHES ?? DEFAULT_SETTINGS.mostRooms,
      publicUrl: variables.PUBLIC_URL,
      mail: smtpUrl && from ? { smtpUrl, from } : undefined,
    },
    cluster: redisUrl ? { redisUrl, address } : undefined,
  }
}
