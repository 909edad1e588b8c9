import type { RouteContext } from '../http/Route'
import type { Sessions } from './Sessions'

export interface AccountContext extends RouteContext {
  sessions: Sessions
}
