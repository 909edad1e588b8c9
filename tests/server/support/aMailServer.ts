import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'

const SMTP_PASSWORD = 'p@ss word'

interface Mail {
  to: string[]
  head: string
  text: string
  html: string
}

function decoded(part: string): string {
  const [head, ...rest] = part.split('\r\n\r\n')
  const body = rest.join('\r\n\r\n')
  if (head.includes('base64')) return Buffer.from(body, 'base64').toString()
  if (!head.includes('quoted-printable')) return body
  return decodeURIComponent(body.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'))
}

function read(to: string[], source: string): Mail {
  const [head, plain, html] = source.split(`\r\n--${/boundary="(.+)"/.exec(source)?.[1]}`)
  return { to, head, text: decoded(plain), html: decoded(html) }
}

/** A real SMTP server on a free loopback port, until the end of the test. It has no mailbox called `nobody`. */
export async function aMailServer() {
  const inbox: Mail[] = []
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) =>
      password === SMTP_PASSWORD ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) => done(address.startsWith('nobody@') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address)
      inbox.push(read(to, await text(stream)))
      done()
    },
  })
  await once(smtp.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise<void>((closed) => smtp.close(closed)))
  const { port } = smtp.server.address() as AddressInfo

  const settings = (password = SMTP_PASSWORD) => ({
    publicUrl: 'https://game.example.org/play/',
    mail: {
      smtpUrl: `smtp://game:${encodeURIComponent(password)}@127.0.0.1:${port}`,
      from: 'Tanabata <game@example.org>',
    },
  })
  return { inbox, settings }
}
