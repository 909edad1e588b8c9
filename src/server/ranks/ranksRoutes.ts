import type { Route, RouteContext } from '../http/Route'

export const ranksRoutes = (_context: RouteContext): Route[] => []
