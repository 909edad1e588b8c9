import { createContext, use } from 'react'
import { required } from '../../../lib/required'
import type { Painter } from './Painter'
import type { SceneClock } from './SceneClock'

interface StageTools {
  paint: Painter
  clock: SceneClock
  /** Whether decoration is worth its cost. */
  lavish: boolean
  /** The player wants less motion. The clock's idle time already stands still then. */
  calm: boolean
  paused: boolean
}

export const StageContext = createContext<StageTools | undefined>(undefined)

export const useStage = (): StageTools => required(use(StageContext), '<Stage>')
