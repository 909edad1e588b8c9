import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ACCOUNT_ROUTES } from '../../../src/api/accounts'
import { gameServer } from '../../../src/server/gameServer'
import type { Storage } from '../../../src/server/storage/database'
import { aBrowser, refused } from '../support/aBrowser'
import { aMailServer } from '../support/aMailServer'
import { aServer } from '../support/aServer'
import { dump } from '../support/database'
import { headersOf, signIn } from '../support/signIn'

const HANA = 'hana@example.org'
const GUEST = { mail: false, attached: false, seats: [] }

describe('a sign-in link', () => {
  it('goes to the log without mail, and attaches the guest who asked for it', async () => {
    const server = await aServer()
    const hana = aBrowser(server, '  Hana ')
    const code = await hana.openLobby()
    expect(await hana.askLink('\uFEFF Hana@Example.ORG\r\n')).toEqual({ email: HANA, mail: false })
    const [, link] = server.log[0].split('minutes: ')
    expect(link).toMatch(new RegExp(`^${server.origin}/#/sign-in/[0-9a-f]{32}$`))

    expect(await hana.offer(link)).toEqual({ email: HANA })
    const signedIn = { mail: false, account: { name: 'Hana', email: HANA }, attached: true, seats: [code] }
    expect(await hana.spend(link)).toEqual(signedIn)
    expect(await hana.status()).toEqual(signedIn)
  })

  it('is printed with the address that was reached, whatever host the request names', async () => {
    const server = await aServer()
    const headers = { ...headersOf(aBrowser(server, 'Hana').guest), host: 'elsewhere.example' }
    const body = JSON.stringify({ email: HANA, name: 'Hana', language: 'en' })
    await new Promise((done) =>
      request(`${server.origin}/${ACCOUNT_ROUTES.links}`, { method: 'POST', headers }, (answer) =>
        done(json(answer)),
      ).end(body),
    )
    expect(server.log[0]).toContain(` ${server.origin}/#/sign-in/`)
  })

  it('is stored only as a hash, and is not spent by a look or a GET', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    const token = await hana.loggedToken(HANA)
    const stored = JSON.stringify(await dump(server.db))
    expect(stored).not.toContain(token)
    expect(stored).not.toContain(hana.guest.secret)

    await hana.offer(token)
    expect((await server.get(`${ACCOUNT_ROUTES.session}?token=${token}`)).status).toBe(405)
    expect((await server.get(`api/auth/magic-link/verify?token=${token}`)).status).toBe(404)
    expect((await hana.spend(token)).account.email).toBe(HANA)
  })

  it('works once, even when three browsers press at the same moment', async () => {
    const server = await aServer()
    const browsers = ['A', 'B', 'C'].map((name) => aBrowser(server, name))
    const token = await browsers[0].loggedToken(HANA)
    const answers = await Promise.all(browsers.map((browser) => browser.spend(token)))
    expect(answers.filter(({ refusal }) => refusal)).toEqual([refused('linkUsed'), refused('linkUsed')])
    expect(await server.count('sessions')).toBe(1)
    expect(await browsers[0].offer(token)).toEqual(refused('linkUsed'))
  })

  it('expires after 15 minutes, and is forgotten a day later', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    const token = await hana.loggedToken(HANA)
    const age = async (by: string) => {
      for (const table of ['sign_in_links', 'verifications']) {
        await server.rows(`update ${table} set expires_at = expires_at - interval '${by}'`)
      }
    }
    await age('14 minutes')
    expect(await hana.offer(token)).toEqual({ email: HANA })
    await age('1 minute')
    expect(await hana.offer(token)).toEqual(refused('linkExpired'))
    expect(await hana.spend(token)).toEqual(refused('linkExpired'))

    await age('25 hours')
    await hana.askLink('other@example.org')
    expect(await hana.spend(token)).toEqual(refused('linkUnknown'))
    expect(JSON.stringify(await dump(server.db))).not.toContain(HANA)
  })

  it('is refused with the cause of bad input', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    for (const email of ['', 'hana', `${HANA}, kai@example.org`, `${HANA}\r\nBcc: kai@example.org`]) {
      expect(await hana.askLink(email)).toEqual(refused('badEmail'))
    }
    expect(await aBrowser(server, ' ').askLink(HANA)).toEqual(refused('nameEmpty'))
    expect(await hana.askLink(HANA, 'fr')).toEqual(refused('badMessage'))
    expect(await hana.askLink('a'.repeat(2000))).toEqual(refused('messageTooLarge', { most: 1024 }))
    expect(server.log).toEqual([])

    const token = await hana.loggedToken(HANA)
    for (const garbled of ['', token.slice(1), '0'.repeat(32), "' or 1=1 --"]) {
      expect(await hana.spend(garbled)).toEqual(refused('linkUnknown'))
    }
    expect(hana.jar.cookie).toBe('')
  })

  it('is limited to 5 for an email and 20 from an address, which only a trusted proxy may name', async () => {
    const server = await aServer({ trustProxy: true })
    const from = (address: string) => aBrowser(server, 'Hana', { 'x-forwarded-for': address })
    for (let sent = 0; sent < 5; sent++) await from(`192.0.2.${sent}`).askLink(HANA)
    expect(await from('192.0.2.9').askLink(HANA.toUpperCase())).toEqual(refused('tooOften', { most: 5, minutes: 15 }))

    await server.restart(() => Object.assign(server.settings, { trustProxy: false }))
    for (let sent = 0; sent < 20; sent++) await from(`192.0.2.${sent}`).askLink(`${sent}@example.org`)
    expect(await from('192.0.2.99').askLink('kai@example.org')).toEqual(refused('tooOften', { most: 20, minutes: 15 }))
    expect(server.log).toHaveLength(25)
  })
})

describe('mail', () => {
  it.each([
    ['en', 'The link works once, within 15\u00a0minutes.'],
    ['ru', 'Ссылка сработает один раз и действует 15\u00a0минут.'],
  ])('brings a link to the public address, in %s', async (language, terms) => {
    const { inbox, settings } = await aMailServer()
    const server = await aServer(settings())
    const hana = aBrowser(server, 'Buy pills', { 'x-forwarded-host': 'elsewhere.example' })
    expect(await hana.askLink(HANA, language)).toEqual({ email: HANA, mail: true })

    const [{ to, head, text, html }] = inbox
    const [link] = /https:\/\/game\.example\.org\/play\/#\/sign-in\/[0-9a-f]{32}/.exec(text) ?? ['']
    expect(to).toEqual([HANA])
    expect(head).toContain('From: Tanabata <game@example.org>')
    expect(text).toContain(terms)
    for (const part of [`<html lang="${language}">`, `<a href="${link}"`, terms]) expect(html).toContain(part)
    expect(head + text + html).not.toMatch(/pills|elsewhere|127\.0\.0\.1/)
    expect(server.log).toEqual([])
    expect(await hana.spend(text)).toMatchObject({ mail: true, account: { email: HANA } })
  })

  it('tells the player that it failed, and the host why', async () => {
    const { inbox, settings } = await aMailServer()
    const server = await aServer(settings('hunter2'))
    const hana = aBrowser(server, 'Hana')
    expect(await hana.askLink(HANA)).toEqual(refused('mailFailed'))
    await server.restart(() => Object.assign(server.settings, settings()))
    expect(await hana.askLink('nobody@example.org')).toEqual(refused('mailFailed'))
    await server.restart(() => Object.assign(server.settings, { publicUrl: undefined }))
    expect(await hana.askLink(HANA)).toEqual(refused('mailFailed'))

    const causes = ['Wrong password', 'No such mailbox', 'PUBLIC_URL']
    expect(server.log).toEqual(causes.map((cause) => expect.stringContaining(cause)))
    expect(server.log.join()).not.toMatch(/hunter2|[0-9a-f]{32}/)
    expect([inbox.length, await server.count('sign_in_links')]).toEqual([0, 0])
  })
})

describe('a link opened in another browser', () => {
  it("signs only that browser in, and brings the asker's seats if told to", async () => {
    const server = await aServer()
    const [laptop, phone] = [aBrowser(server, 'Hana'), aBrowser(server, 'Phone')]
    const code = await laptop.openLobby()
    const token = await laptop.loggedToken(HANA)
    expect(await phone.offer(token)).toEqual({ email: HANA, asker: 'Hana' })
    expect(await phone.spend(token, true)).toEqual({ ...GUEST, account: { name: 'Hana', email: HANA }, seats: [code] })

    // The attached secret opens the guest's own seat, and not the one that the account takes.
    await phone.openLobby()
    expect(await laptop.status()).toEqual({ mail: false, attached: true, seats: [code] })
    expect((await laptop.ask('GET', ACCOUNT_ROUTES.export)).account).toBeNull()
  })

  it("gives nothing to one who asked for it in another's name", async () => {
    const server = await aServer()
    const [hana, stranger] = [aBrowser(server, 'Hana'), aBrowser(server, 'Stranger')]
    const fresh = await stranger.askLink(HANA)
    await hana.signIn(HANA)
    const code = await hana.openLobby()
    expect(await stranger.askLink(HANA)).toEqual(fresh)

    const answer = await hana.spend(await stranger.loggedToken(HANA))
    expect(answer).toMatchObject({ account: { name: 'Hana' }, seats: [code] })
    expect(await stranger.status()).toEqual(GUEST)
    expect(await server.count('sessions')).toBe(1)
  })

  it("does not hand the opener's own history to whoever sent the link", async () => {
    const server = await aServer()
    const [hana, stranger] = [aBrowser(server, 'Hana'), aBrowser(server, 'Stranger')]
    await hana.openLobby()
    await stranger.signIn('stranger@example.org')
    await hana.spend(await stranger.loggedToken('stranger@example.org'), true)
    expect((await stranger.status()).seats).toEqual([])
  })

  it('leaves it to the player to attach that browser too', async () => {
    const server = await aServer()
    const [laptop, phone] = [aBrowser(server, 'Hana'), aBrowser(server, 'Phone')]
    const code = await phone.openLobby()
    await phone.spend(await laptop.loggedToken(HANA))
    expect(await phone.ask('POST', ACCOUNT_ROUTES.guest, {})).toMatchObject({ attached: true, seats: [code] })
  })
})

describe('a guest', () => {
  it('is known without a database being made', async () => {
    const open = vi.fn<Storage['open']>()
    const storage = { exists: () => false, open }
    const { origin, stop } = await gameServer({
      port: 0,
      host: '127.0.0.1',
      clientFolder: 'public',
      storage,
      log: vi.fn(),
    })
    onTestFinished(stop)
    const hana = aBrowser({ get: (path, init) => fetch(`${origin}/${path}`, init), log: [] }, 'Hana')
    hana.jar.cookie = 'tanabata.session=of-another-server'
    expect(await hana.status()).toEqual(GUEST)
    expect(await hana.ask('GET', ACCOUNT_ROUTES.export)).toMatchObject({ version: 1, account: null })
    expect(await hana.offer('0'.repeat(32))).toEqual(refused('linkUnknown'))
    expect(open).not.toHaveBeenCalled()
  })

  it('stays with the first account', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    await hana.openLobby()
    const first = await signIn(server, hana.guest)
    expect((await hana.signIn('second@example.org')).seats).toEqual([])
    expect((await hana.ask('POST', ACCOUNT_ROUTES.guest, {})).seats).toEqual([])
    expect(await server.rows('select player, account from guests')).toEqual([
      { player: hana.player, account: first.id },
    ])
  })
})

describe('a session', () => {
  it.each([
    ['plain HTTP', {}, {}, false],
    ['a page on HTTPS', {}, { origin: 'https://game.example.org' }, true],
    ['a proxy on HTTPS', {}, { 'x-forwarded-proto': 'https' }, true],
    ['a public address on HTTPS', { publicUrl: 'https://game.example.org/' }, {}, true],
  ])('has the right cookie for %s', async (_, settings, headers, secure) => {
    const hana = aBrowser(await aServer(settings), 'Hana', headers)
    await hana.signIn(HANA)
    const attributes = ['Max-Age=7776000', 'Path=/', 'HttpOnly', 'SameSite=Lax', ...(secure ? ['Secure'] : [])]
    expect(hana.jar.given.map((cookie) => cookie.split('; ').slice(1))).toEqual([attributes])
  })

  it('holds on the next server of the same database, is renewed by use, and expires', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    await hana.signIn(HANA)
    await server.restart()
    await server.rows("update sessions set expires_at = now() + interval '1 hour'")
    expect((await hana.status()).account.email).toBe(HANA)
    expect(hana.jar.given[0]).toContain('Max-Age=7776000')
    expect(await server.rows("select 1 from sessions where expires_at > now() + interval '89 days'")).toHaveLength(1)

    await server.rows("update sessions set expires_at = now() - interval '1 second'")
    expect((await hana.status()).account).toBeUndefined()
  })

  it('is not opened by a token without its signature', async () => {
    const server = await aServer()
    const [hana, stranger] = [aBrowser(server, 'Hana'), aBrowser(server, 'Stranger')]
    await hana.signIn(HANA)
    const [{ token }] = await server.rows<{ token: string }>('select token from sessions')
    for (const value of [token, `${token}.${'A'.repeat(43)}%3D`, '%', '']) {
      stranger.jar.cookie = `tanabata.session=${value}`
      expect(await stranger.status()).toEqual(GUEST)
    }
  })

  it('ends on one device or on all, and its cookie is then worthless', async () => {
    const server = await aServer()
    const [laptop, phone, tablet, kai] = ['A', 'B', 'C', 'Kai'].map((name) => aBrowser(server, name))
    for (const device of [laptop, phone, tablet]) await device.signIn(HANA)
    await kai.signIn('kai@example.org')
    const { cookie } = laptop.jar
    await laptop.signOut()
    expect(laptop.jar.cookie).toBe('')
    laptop.jar.cookie = cookie
    expect((await laptop.status()).account).toBeUndefined()
    expect((await phone.status()).account).toEqual({ name: 'A', email: HANA })

    await phone.signOut(true)
    expect((await tablet.status()).account).toBeUndefined()
    expect((await kai.status()).account.name).toBe('Kai')
  })

  it('is not taken for ended when the database fails', async () => {
    const server = await aServer()
    const hana = aBrowser(server, 'Hana')
    await hana.signIn(HANA)
    await server.rows('alter table sessions rename to away')
    const answers = [await hana.status(), await hana.signOut()]
    await server.rows('alter table away rename to sessions')
    expect(answers).toEqual([refused('notSaved'), refused('notSaved')])
    expect((await hana.status()).account.email).toBe(HANA)
    expect(server.log.join()).not.toContain(hana.jar.cookie.split(/[=.]/)[2])
  })
})
