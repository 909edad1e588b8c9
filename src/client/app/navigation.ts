import { navigate as navigateTo } from 'wouter/use-hash-location'
import type { SIGN_IN_PATH } from '../../api/accounts'

export const PATHS = {
  menu: '/',
  newGame: '/new',
  seedLink: '/play',
  replay: '/replay',
  tutorial: '/tutorial',
  pond: '/pond',
  aquarium: '/aquarium',
  sand: '/sand',
  online: '/online',
  account: '/online/account',
  signIn: '/sign-in' satisfies typeof SIGN_IN_PATH,
  match: '/match',
  game: '/game',
  pause: '/game/pause',
  recipes: '/game/recipes',
} as const

/** The tutorial and a match are the game screen under other addresses. */
const BORROWED = /^\/(tutorial|match\/[^/]+)/

export const asGamePath = (path: string): string => path.replace(BORROWED, PATHS.game)

/** The screens that they open stay under those addresses. */
const navigate: typeof navigateTo = (path, options) =>
  navigateTo(String(path).replace(PATHS.game, BORROWED.exec(location.hash.slice(1))?.[0] ?? PATHS.game), options)

/** Marks a history entry that has one of our own screens behind it. */
const OPENED_HERE = 'opened-here'

export const open = (path: string): void => navigate(path, { state: OPENED_HERE })

/** Leaves a screen that Back should not return to. */
export const replaceWith = (path: string): void => navigate(path, { replace: true })

/** Notes in the address where a screen has got to, for a reload to return there. Closing it works as before. */
export const amendTo = (path: string): void => navigate(path, { replace: true, state: history.state as unknown })

/** Going back takes a moment, and a double click must not go back twice. */
let goingBack = false

function goBack(): void {
  if (goingBack) return
  goingBack = true
  addEventListener('popstate', () => (goingBack = false), { once: true })
  history.back()
}

/** Closes a screen as the browser's Back would, without leaving the game if the screen was reached by its address. */
export function closeTo(parent: string): void {
  if (history.state === OPENED_HERE) goBack()
  else replaceWith(parent)
}
