import { lazy, use, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import { Later } from '../../app/Later'
import { Part } from '../game/Part'
import { GuideContext } from './guide'
import { useLearning } from './learning'

const Tips = lazy(() => import('../tips/Tips'))

interface CoachProps {
  onShow: (at: Hex) => void
  /** The advice line. */
  children: ReactNode
}

/** The dock's teaching: the tutorial's card instead of the advice, or a tip above it. */
export function Coach({ onShow, children }: CoachProps): ReactNode {
  const guide = use(GuideContext)
  const { tips } = useLearning()
  if (guide) return guide.card(onShow)
  return (
    <>
      <Part name="tips">
        <Later>{tips === 'on' && <Tips />}</Later>
      </Part>
      {children}
    </>
  )
}
