import type { IncomingMessage } from 'node:http'
import { LINK_MINUTES, SIGN_IN_PATH, type LinkRequest } from '../../api/accounts'
import { originOf } from '../http/origins'
import { causeOf } from '../log'
import { Refused } from '../Refused'
import type { Services, Settings } from '../settings'
import { letter } from './letter'

type Delivery = Pick<LinkRequest, 'email' | 'language'> & { token: string }

/** The player waits for the answer, and nodemailer's own patience runs to minutes. */
const PATIENCE_MS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 }

const linkOn = (page: string, token: string): string => `${page}#${SIGN_IN_PATH}/${token}`

/** By the socket, since a forged `Host` would send the token elsewhere. To a browser, `localhost` is a site apart. */
function pageReached({ socket, headers }: IncomingMessage): string {
  const { localAddress = '', localPort = 0 } = socket
  const host = headers.host === `localhost:${localPort}` ? 'localhost' : localAddress.replace(/^::ffff:/, '')
  return `${originOf(host, localPort)}/`
}

async function post({ mail, publicUrl }: Settings, { email, language, token }: Delivery): Promise<void> {
  if (!mail || !publicUrl) throw new Error('PUBLIC_URL is not set')
  const { createTransport } = await import('nodemailer')
  const transport = createTransport({ url: mail.smtpUrl, ...PATIENCE_MS })
  try {
    await transport.sendMail({ from: mail.from, to: email, ...letter(language, linkOn(publicUrl, token)) })
  } finally {
    transport.close()
  }
}

/** Mails a link, or prints it for the host if there is no mail. */
export async function deliver(
  { settings, log }: Pick<Services, 'settings' | 'log'>,
  request: IncomingMessage,
  delivery: Delivery,
): Promise<void> {
  const { email, token } = delivery
  if (!settings.mail) {
    const link = linkOn(settings.publicUrl ?? pageReached(request), token)
    return log(`Sign-in link for ${email}, good for ${LINK_MINUTES} minutes: ${link}`)
  }
  try {
    await post(settings, delivery)
  } catch (error) {
    // A spam filter may quote the link that it objects to.
    log(`A sign-in link could not be mailed: ${causeOf(error).replaceAll(token, '…')}`, { level: 'error' })
    throw new Refused({ code: 'mailFailed' }, 502)
  }
}
