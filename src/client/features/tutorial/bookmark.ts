import { sessionText } from '../../platform/webStorage'

/** In the session's storage: a reload goes on where it was, and a visit on another day starts afresh. */
const stored = sessionText('tanabata.tutorial')

export const bookmarkedMoves = (): number => Math.max(Number(stored.read()) || 0, 0)

export const bookmark = (movesMade: number): void => void stored.write(String(movesMade))
