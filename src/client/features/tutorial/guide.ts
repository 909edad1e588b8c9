import { createContext, use, useMemo, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import type { Marks } from '../../scene/contract'

/** What the tutorial puts into the game screen. */
export interface Guide {
  /** In place of the advice line. */
  card: (onShow: (at: Hex) => void) => ReactNode
  /** In place of the game's own, some of which load and save runs. */
  dialogs: ReactNode
  pointsAt: Hex | undefined
  /** In place of the wave's number, which would look like a run already under way. */
  lesson: { title: string; start: string }
}

export const GuideContext = createContext<Guide | undefined>(undefined)

/** In the tutorial the board points at one hex, and invites to no other. */
export function useGuidedMarks(marks: Marks): Marks {
  const guide = use(GuideContext)
  return useMemo(
    () => (guide ? { ...marks, invited: [], hint: guide.pointsAt && [guide.pointsAt] } : marks),
    [marks, guide],
  )
}

export const GuideDialogsOr = ({ children }: { children: ReactNode }): ReactNode =>
  use(GuideContext)?.dialogs ?? children
