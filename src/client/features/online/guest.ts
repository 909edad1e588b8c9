import * as z from 'zod/mini'
import type { AccountStatus } from '../../../api/accounts'
import { ONLINE_VERSION, type Credentials } from '../../../match/protocol'
import { createEmitter, type Emitter } from '../../app/emitter'
import { recordIn } from '../../platform/webStorage'
import { guestText } from './guestText'

const SECRET_BYTES = 16
const MOST_REMEMBERED = 20

/** `getRandomValues` is the one part of Web Crypto that plain HTTP has. */
const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )

const schema = z.object({
  secret: z.catch(z.string().check(z.regex(/^[0-9a-f]{32}$/)), newSecret),
  name: z.catch(z.string(), ''),
  /** As far as is known: the page cannot see the session's cookie. The name and seats are then the account's. */
  signedIn: z.catch(z.boolean(), false),
  /** While signed in, the name of this browser's guest if they have played and are not attached. */
  guestName: z.catch(z.string(), ''),
  /** The matches in which this guest has a seat, the latest first. */
  seats: z.catch(z.array(z.object({ code: z.string(), finished: z.boolean() })), []),
})

/** Who this browser is to a server. */
type Guest = z.infer<typeof schema>

/** What storage refused. It lasts as long as the page does. */
let unstored: Guest | undefined

const changes: Emitter<void> = createEmitter()

export const guest = (): Guest => unstored ?? recordIn(guestText.read(), schema)

function keep(change: Partial<Guest>): Guest {
  const kept = { ...guest(), ...change }
  unstored = guestText.write(JSON.stringify(kept)) ? undefined : kept
  // A secret may be first used while a component renders.
  if (Object.keys(change).length > 0) changes.emit()
  return kept
}

/** Tells of changes by this tab and by others. */
export function watchGuest(watcher: () => void): () => void {
  const stop = changes.subscribe(watcher)
  addEventListener('storage', watcher)
  return () => {
    stop()
    removeEventListener('storage', watcher)
  }
}

/** False if a reload would lose the guest's seats. */
export const isGuestStored = (): boolean => unstored === undefined

/** A secret is kept from the moment that it is first used. */
export function credentials(): Credentials {
  const { secret, name } = keep({})
  return { version: ONLINE_VERSION, secret, name }
}

export const keepName = (name: string): void => void keep({ name })

export const hasSeatIn = (code: string): boolean => guest().seats.some((seat) => seat.code === code)

const seatsBut = (code: string): Guest['seats'] => guest().seats.filter((seat) => seat.code !== code)

export const keepSeat = (code: string, finished = false): void =>
  void keep({ seats: [{ code, finished }, ...seatsBut(code)].slice(0, MOST_REMEMBERED) })

export const forgetSeat = (code: string): void => void keep({ seats: seatsBut(code) })

/** Takes on the account's name and seats, or gives them up once its session has ended. */
export function followAccount({ account, attached, seats: codes }: AccountStatus): void {
  const { signedIn, name, guestName, seats } = guest()
  const open = codes.map((code) => ({ code, finished: false }))
  if (account) {
    const ownName = signedIn ? guestName : name
    const known = [...open, ...seats.filter(({ finished }) => finished)].slice(0, MOST_REMEMBERED)
    keep({ signedIn: true, name: account.name, guestName: attached ? '' : ownName, seats: known })
  } else if (signedIn) {
    // An attached secret would go on adding to the account. One that is not is all that its history hangs on.
    keep(guestName && !attached ? { signedIn: false, name: guestName, guestName: '', seats: open } : schema.parse({}))
  }
}
