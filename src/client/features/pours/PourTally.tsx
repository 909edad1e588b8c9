import { Droplets, HeartCrack, Coins } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MOST_POURS } from '../../../content/pours'
import { sameHex } from '../../../lib/hex'
import { useAppSelector } from '../../app/hooks'
import { useNumber } from '../../ui/useNumber'
import { selectRun } from '../run/runSelectors'
import { wavesToll } from './forecast'
import { selectPourMarks, selectPuddles } from './foresight'
import type { Holding } from './holding'
import styles from './PourDock.module.css'

/** How many pours are used, the gold, and the health that all the puddles take: now, and after the aimed step. */
export function PourTally({ holding }: { holding: Holding }): ReactNode {
  const { t } = useTranslation('pours')
  const number = useNumber()
  const run = useAppSelector(selectRun)
  const puddles = useAppSelector(selectPuddles)
  const { puddles: shown = puddles, faint } = useAppSelector(selectPourMarks) ?? {}
  const ahead = shown.filter(({ at }) => !(holding === 'mop' && faint && sameHex(at, faint)))
  const [now, next] = [puddles, ahead].map((each) => t('share', { share: wavesToll(run, each).health }))

  return (
    <ul className={styles.tally} aria-label={t('tally')}>
      <li>
        <Droplets />
        {t('used', { used: run.board.pours?.length ?? 0, most: MOST_POURS })}
      </li>
      <li>
        <Coins />
        {number(run.player.gold)}
      </li>
      <li>
        <HeartCrack />
        {t('inAll')} {now}
        {next !== now && <b> → {next}</b>}
      </li>
    </ul>
  )
}
