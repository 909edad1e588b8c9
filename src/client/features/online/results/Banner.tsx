import { CloudMoon, Crown, Flag, Handshake, Sunrise, TriangleAlert, Trophy, type LucideIcon } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MOST_SEATS } from '../../../../content/online'
import type { Ending, MatchResult } from '../../../../match/report'
import { seatTint } from '../seatLook'
import styles from './Banner.module.css'
import { playerName, timeText } from './wording'

const ICONS: Record<Ending, LucideIcon> = {
  winner: Crown,
  draw: Handshake,
  won: Trophy,
  lost: Flag,
  limit: Sunrise,
  abandoned: CloudMoon,
  fault: TriangleAlert,
}

const HAPPY: readonly Ending[] = ['winner', 'draw', 'won', 'limit']

/** Scraps of paper in the seats' colours. Steps that share no factor with the count scatter them evenly. */
const SCRAPS = Array.from({ length: 24 }, (_, index): CSSProperties => ({
  ...seatTint(index % MOST_SEATS),
  left: `${(index * 37) % 100}%`,
  animationDelay: `${-((index * 7) % 24) / 4}s`,
  animationDuration: `${5 + (index % 3)}s`,
}))

export function Banner({ result, own }: { result: MatchResult; own: number }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const { ending, mode, wave, seconds, reports } = result
  const winner = reports.find(({ seat }) => seat === result.winner)
  const told = winner?.seat === own ? 'youWin' : ending
  const Icon = ICONS[ending]

  return (
    <div className={styles.banner}>
      {HAPPY.includes(ending) && SCRAPS.map((style, index) => <i key={index} style={style} />)}
      <Icon />
      <h3>{t(`online:ending.${told}.title`, { replace: { name: winner && playerName(t, winner) } })}</h3>
      <p>{t(`online:ending.${told}.text`)}</p>
      <small>{t('online:results.facts', { mode: t(`online:mode.${mode}.name`), wave, time: timeText(seconds) })}</small>
    </div>
  )
}
