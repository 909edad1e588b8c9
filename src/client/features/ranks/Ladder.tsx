import { useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Ladder as Standings } from '../../../api/ranks'
import { askLadder } from './api'
import { LadderTable } from './LadderTable'
import styles from './Ranks.module.css'
import { SeasonSelect } from './SeasonSelect'
import { SignInButton } from './SignInButton'
import { Unanswered } from './Unanswered'
import { useLatest } from './useLatest'

/** Where the player stands, or what it would take to stand anywhere. */
function OwnStanding({ ladder: { access, rungs, players, season, seasons } }: { ladder: Standings }): ReactNode {
  const { t } = useTranslation(['ranks', 'online'])
  const own = rungs.find((rung) => rung.own)
  if (own)
    return <p className={styles.standing}>{t('ladder.own', { place: own.place, players, points: own.points })}</p>
  if (!access.switchedOn) return <small>{t('online:refusal.ratedOff')}</small>
  if (access.signedIn) return season === seasons[0] && <small>{t('ladder.unplaced')}</small>
  return (
    <>
      <small>{t('ladder.guest')}</small>
      <SignInButton />
    </>
  )
}

export function Ladder(): ReactNode {
  const { t } = useTranslation('ranks')
  const id = useId()
  const [season, setSeason] = useState<string>()
  const [ladder, askAgain] = useLatest(askLadder, season)

  return (
    <section className={styles.ladder} aria-labelledby={id}>
      <h3 id={id}>{t('ladder.title')}</h3>
      {!ladder || 'refusal' in ladder ? (
        <Unanswered failed={ladder} onRetry={askAgain} />
      ) : (
        <>
          <SeasonSelect seasons={ladder.seasons} value={season ?? ladder.season} onChange={setSeason} />
          <OwnStanding ladder={ladder} />
          {ladder.players > 0 ? (
            <LadderTable key={ladder.season} rungs={ladder.rungs} />
          ) : (
            <p className={styles.empty}>{t('ladder.empty')}</p>
          )}
          <small>{t('ladder.about')}</small>
        </>
      )}
    </section>
  )
}
