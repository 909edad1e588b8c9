import { accounts } from '../accounts/accounts'
import { dailyData } from '../daily/dailyData'
import { dailyRoutes } from '../daily/dailyRoutes'
import { ranksData } from '../ranks/ranksData'
import { ranksRoutes } from '../ranks/ranksRoutes'
import { onlineRoutes } from './onlineRoutes'
import { readiness } from './readiness'
import type { Route, RouteContext } from './Route'

export function allRoutes(services: Omit<RouteContext, 'identify'>, origins: () => string[]): Route[] {
  const { routes, identify } = accounts(services, { online: ranksData, daily: dailyData })
  const context = { ...services, identify }
  return [
    readiness(services.online),
    ...onlineRoutes(context, origins),
    ...routes,
    ...ranksRoutes(context),
    ...dailyRoutes(context),
  ]
}
