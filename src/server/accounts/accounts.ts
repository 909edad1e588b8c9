import type { Route, RouteContext } from '../http/Route'
import { accountRoutes } from './accountRoutes'
import { identifyBy } from './identify'
import type { Identify } from './identity'
import type { OwnData } from './OwnData'
import { Sessions } from './Sessions'
import { signInRoutes } from './signInRoutes'

/** `parts` are what else the server keeps of a player, by their names in the export. */
export function accounts(
  services: Omit<RouteContext, 'identify'>,
  parts: Record<string, OwnData>,
): { routes: Route[]; identify: Identify } {
  const sessions = new Sessions(services.online, services.settings)
  const identify = identifyBy(sessions, services.online)
  const context = { ...services, sessions, identify }
  return { routes: [...signInRoutes(context), ...accountRoutes(context, parts)], identify }
}
