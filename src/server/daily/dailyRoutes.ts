import type { Route, RouteContext } from '../http/Route'

export const dailyRoutes = (_context: RouteContext): Route[] => []
