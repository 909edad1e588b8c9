import { useState, type ReactNode } from 'react'
import type { MatchResult } from '../../../../match/report'
import { FairDraws } from '../FairDraws'
import { Banner } from './Banner'
import { MatchFile } from './MatchFile'
import { PersonalReport } from './PersonalReport'
import { Podium } from './Podium'
import styles from './Results.module.css'

interface ResultSheetProps {
  result: MatchResult
  seat: number
  /** Shown if the match was rated. */
  rating: ReactNode
}

/** How a match ended, as the player in `seat` is told it. Their own report is the one that it opens on. */
export function ResultSheet({ result, seat, rating }: ResultSheetProps): ReactNode {
  const [shown, setShown] = useState(seat)
  const { reports } = result
  const report = reports.find((each) => each.seat === shown)
  const rated = result.trust === 'server_rated'

  return (
    <div className={styles.halves}>
      <div className={styles.stage}>
        <Banner result={result} own={seat} />
        {rated && rating}
        {reports.length > 1 && <Podium reports={reports} own={seat} shown={shown} onShow={setShown} />}
      </div>
      {report && <PersonalReport key={shown} report={report} team={reports} />}
      <div className={styles.proof}>
        <FairDraws keyHash={result.keyHash} />
        {rated && <MatchFile code={result.match} />}
      </div>
    </div>
  )
}
