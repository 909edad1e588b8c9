import { nanoid } from '@reduxjs/toolkit'
import { cardClosed, kept, landed, lost, rodBought, seeded, type Bite } from '../../../profile/angling'
import type { CastEnd } from '../../../rules/fishing/cast'
import type { AppThunk } from '../../app/store'
import { advance } from '../profile/advance'

// Each tells whether anything came of it.

/** Before the first cast: gives the player a run of fish of their own. */
export const visitPond = (): AppThunk<boolean> => advance((career) => seeded(career, nanoid()))

/** A fish that was never hooked is still there for the next cast. */
export const endCast = (bite: Bite, end: CastEnd): AppThunk<boolean> =>
  advance((career, now) => {
    if (end === 'landed') return landed(career, bite, now)
    return end === 'snapped' || end === 'slipped' ? lost(career, bite) : career
  })

export const closeCard = (): AppThunk<boolean> => advance(cardClosed)
export const keepFish = (): AppThunk<boolean> => advance(kept)
export const buyRod = (): AppThunk<boolean> => advance(rodBought)
