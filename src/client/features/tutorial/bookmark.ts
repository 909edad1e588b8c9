/** In the session's storage: a reload goes on where it was, and a visit on another day starts afresh. */
const KEY = 'tanabata.tutorial'

export function bookmarkedMoves(): number {
  try {
    return Math.max(Number(sessionStorage.getItem(KEY)) || 0, 0)
  } catch {
    return 0
  }
}

export function bookmark(movesMade: number): void {
  try {
    sessionStorage.setItem(KEY, String(movesMade))
  } catch {
    // A reload then starts the tutorial again.
  }
}
