import { describe, expect, it } from 'vitest'
import { ACCOUNT_ROUTES } from '../../../src/api/accounts'
import { ROUTES } from '../../../src/match/protocol'
import { deleteAccount } from '../../../src/server/accounts/deleteAccount'
import type { OwnData } from '../../../src/server/accounts/OwnData'
import { users } from '../../../src/server/accounts/schema'
import { limitRate } from '../../../src/server/http/rateLimit'
import type { Refused } from '../../../src/server/Refused'
import { aBrowser, refused } from '../support/aBrowser'
import { aServer } from '../support/aServer'
import { dump, emptyDatabase, rowsOf } from '../support/database'
import { signIn } from '../support/signIn'

const HANA = 'hana@example.org'
const KAI = 'kai@example.org'

/** Hana and Kai have started a match as guests, and then signed in. */
async function inAMatch() {
  const server = await aServer()
  const [hana, kai] = [aBrowser(server, 'Hana'), aBrowser(server, 'Kai')]
  const code = await hana.openLobby()
  const seated = [await server.join(code, hana.guest), await server.join(code, kai.guest)]
  for (const client of seated) await client.must({ type: 'setReady', ready: true })
  await seated[0].must({ type: 'start' })
  await hana.signIn(HANA)
  await kai.signIn(KAI)
  const end = () => seated[1].must({ type: 'surrender' })
  return { server, hana, kai, code, end }
}

describe('an account', () => {
  it('has one name on every device, which only its owner changes', async () => {
    const server = await aServer()
    const [laptop, phone, kai, guest] = ['Hana', 'Phone', 'Kai', 'Guest'].map((name) => aBrowser(server, name))
    await laptop.signIn(HANA)
    await phone.signIn(HANA)
    await kai.signIn(KAI)
    const rename = (browser: typeof kai, name: string) => browser.ask('POST', ACCOUNT_ROUTES.name, { name, email: KAI })

    expect((await rename(phone, "  <b>O'Hana\u202E ")).account).toEqual({ name: "<b>O'Hana", email: HANA })
    expect(await rename(phone, 'x'.repeat(21))).toEqual(refused('nameTooLong', { most: 20 }))
    expect(await rename(guest, 'Thief')).toEqual(refused('signInFirst'))
    expect((await laptop.status()).account.name).toBe("<b>O'Hana")
    expect((await kai.status()).account.name).toBe('Kai')
  })

  it("returns from another device to its guest's seat", async () => {
    const { server, code } = await inAMatch()
    const [phone, stranger] = [aBrowser(server, 'Phone'), aBrowser(server, 'Stranger')]
    expect((await phone.signIn(KAI)).seats).toEqual([code])
    const reserve = (browser: typeof phone) => browser.ask('POST', `matchmake/joinById/${code}`, browser.guest)
    expect((await reserve(phone)).room.roomId).toBe(code)
    expect(JSON.parse((await reserve(stranger)).error)).toEqual(refused('alreadyStarted'))
  })

  it("is not changed by another site's form", async () => {
    const server = await aServer()
    const { headers, email } = await signIn(server)
    const before = await dump(server.db)
    for (const [method, path] of [
      ['POST', ACCOUNT_ROUTES.name],
      ['POST', ACCOUNT_ROUTES.guest],
      ['DELETE', ACCOUNT_ROUTES.session],
      ['DELETE', ACCOUNT_ROUTES.account],
    ]) {
      const body = JSON.stringify({ name: 'Thief', email, everywhere: true })
      const answer = await server.get(path, { method, body, headers: { ...headers, 'Content-Type': 'text/plain' } })
      expect(await answer.json()).toEqual(refused('badMessage'))
    }
    expect(await dump(server.db)).toEqual(before)
  })
})

describe('the export', () => {
  it("holds the player's own data, and no secret or other player's address", async () => {
    const { server, hana, kai, code, end } = await inAMatch()
    await end()
    const phone = aBrowser(server, 'Phone')
    await phone.signIn(HANA)
    const file = await phone.ask('GET', `${ACCOUNT_ROUTES.export}?email=${KAI}`)
    expect(Object.keys(file)).toEqual(['format', 'version', 'exportedAt', 'account', 'online', 'daily'])
    expect(file).toMatchObject({
      account: { name: 'Hana', email: HANA, guests: [{}, {}], sessions: [{}, {}] },
      online: { matches: [{ code, report: { seat: 0 } }] },
    })
    const tokens = await server.rows<{ token: string }>('select token from sessions')
    for (const secret of [KAI, hana.player, kai.player, ...tokens.map(({ token }) => token)]) {
      expect(JSON.stringify(file)).not.toContain(secret)
    }

    kai.jar.cookie = ''
    const ofGuest = { account: null, online: { matches: [{ code, report: { seat: 1 } }] } }
    expect(await kai.ask('GET', ACCOUNT_ROUTES.export)).toMatchObject(ofGuest)
    expect((await aBrowser(server, 'New').ask('GET', ACCOUNT_ROUTES.export)).online.matches).toEqual([])
    expect((await server.get(ACCOUNT_ROUTES.export)).status).toBe(401)
  })
})

describe('deletion', () => {
  it("waits for the match to end, then leaves nothing of the player and all of their rival's", async () => {
    const { server, hana, kai, code, end } = await inAMatch()
    const remove = (browser: typeof hana) => browser.ask('DELETE', ACCOUNT_ROUTES.account, { email: HANA })
    expect(await remove(hana)).toEqual(refused('stillSeated', { matches: [code] }))
    await end()
    expect(await remove(kai)).toEqual(refused('signInFirst'))
    expect(await remove(aBrowser(server, 'Guest'))).toEqual(refused('signInFirst'))

    const unspent = await hana.loggedToken(HANA)
    const { cookie } = hana.jar
    expect(await remove(hana)).toEqual({ mail: false, attached: false, seats: [] })
    expect(hana.jar.cookie).toBe('')
    const left = JSON.stringify(await dump(server.db))
    for (const trace of ['Hana', HANA, hana.player]) expect(left).not.toContain(trace)

    hana.jar.cookie = cookie
    expect((await hana.status()).account).toBeUndefined()
    expect(await hana.spend(unspent)).toEqual(refused('linkUnknown'))
    expect((await kai.ask('GET', ACCOUNT_ROUTES.export)).online.matches).toMatchObject([{ code }])
    expect(await kai.ask('GET', `${ROUTES.matches}/${code}`)).toMatchObject({ stage: 'over' })
  })

  it('is undone as a whole if one part fails', async () => {
    const server = await aServer()
    const { id } = await signIn(server)
    const before = await dump(server.db)
    const part = (erase: OwnData['erase']): OwnData => ({ export: async () => ({}), erase })
    const parts = {
      first: part(async (tx) => void (await tx.update(users).set({ name: 'Erased' }))),
      second: part(() => Promise.reject(new Error('The disk is full'))),
    }
    await expect(deleteAccount(server.db, id, parts)).rejects.toThrow('The disk is full')
    expect(await dump(server.db)).toEqual(before)
  })
})

describe('a rate limit', () => {
  it('counts each key apart, also at the same moment, and begins again when its time is over', async () => {
    const db = await emptyDatabase()
    const attempt = (key: string) =>
      limitRate(db, key, { most: 3, minutes: 10 }).then(
        () => 'allowed',
        ({ refusal }: Refused) => refusal,
      )
    const tooOften = { code: 'tooOften', most: 3, minutes: 10 }
    const outcomes = await Promise.all(Array.from({ length: 5 }, () => attempt(HANA)))
    expect(outcomes.filter((outcome) => outcome !== 'allowed')).toEqual([tooOften, tooOften])
    expect(await attempt(KAI)).toBe('allowed')
    expect(JSON.stringify(await dump(db))).not.toContain(HANA)

    // A refused attempt does not put the end off.
    await rowsOf(db, "update attempts set until = until - interval '9 minutes'")
    expect(await attempt(HANA)).toEqual(tooOften)
    await rowsOf(db, "update attempts set until = until - interval '1 minute'")
    for (const expected of ['allowed', 'allowed', 'allowed', tooOften]) expect(await attempt(HANA)).toEqual(expected)
  })
})
