import type { ReactNode } from 'react'
import type { RatingChange } from '../../../api/ranks'
import styles from './Rated.module.css'

const SIGNS = ['−', '±', '+']

/** By how much a rating changed, as in "+138". */
export function RatingShift({ rating: { before, after } }: { rating: RatingChange }): ReactNode {
  const sign = SIGNS[Math.sign(after - before) + 1]
  return (
    <b className={styles.shift} data-sign={sign}>
      {sign}
      {Math.abs(after - before)}
    </b>
  )
}
