import type { Route, RouteContext } from '../http/Route'
import { identifyGuest } from './identify'
import type { Identify } from './identity'
import type { OwnData } from './OwnData'

export function accounts(
  _context: Omit<RouteContext, 'identify'>,
  _parts: Record<string, OwnData>,
): { routes: Route[]; identify: Identify } {
  return { routes: [], identify: identifyGuest }
}
