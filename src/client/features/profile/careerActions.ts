import { createAction } from '@reduxjs/toolkit'
import type { Career } from '../../../profile/profile'

/** Play has moved the career on. */
export const careerAdvanced = createAction<Career>('career/advanced')

/** A file has been merged in. */
export const careerImported = createAction<Career>('career/imported')

/** What the browser had stored has been merged in. */
export const careerRestored = createAction<Career>('career/restored')
