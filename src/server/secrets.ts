import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto'
import type { Sign } from '../match/match'
import { CODE } from '../match/protocol'

const sha256 = (hex: string): string => createHash('sha256').update(hex, 'hex').digest('hex')

/** For a token, address or email that must be found again, but not read, in the database. */
export const hashOfText = (text: string): string => createHash('sha256').update(text).digest('hex')

/** 256 random bits, in hex. */
export const newKey = (): string => randomBytes(32).toString('hex')

export const keyHashOf = (key: string): string => sha256(key)

export const signWith =
  (key: string): Sign =>
  (text) =>
    createHmac('sha256', Buffer.from(key, 'hex')).update(text).digest('hex')

/** A guest is known by the hash of their secret, so the database holds nothing that opens a seat. */
export const playerOf = (secret: string): string => sha256(secret)

export const newCode = (): string =>
  Array.from({ length: CODE.length }, () => CODE.alphabet.charAt(randomInt(CODE.alphabet.length))).join('')
