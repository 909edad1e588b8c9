import { ClipboardList, Eye, Hourglass, Swords, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { open } from '../../../app/navigation'
import { IconButton } from '../../../ui/IconButton'
import type { PartProps } from '../../game/Part'
import { seatName } from '../../online/wording'
import { selectStage } from '../../run/runSelectors'
import { OUT_PATH } from '../dialogs/paths'
import { useMatch, useShown, useTable } from '../matchContext'
import { isCountingDown, seatsThatAre } from '../standing'
import { useSecondsLeft } from '../useSecondsLeft'
import styles from './Dock.module.css'

interface LockedProps {
  icon: LucideIcon
  title: string
  text: string
  children?: ReactNode
}

function Locked({ icon: Icon, title, text, children }: LockedProps): ReactNode {
  return (
    <div className={styles.locked}>
      <Icon />
      <p role="status">
        <strong>{title}</strong> <span>{text}</span>
      </p>
      {children}
    </div>
  )
}

/** Out of the status, or each second would be read out. */
const Countdown = (): ReactNode => (
  <b className={styles.countdown} aria-hidden>
    {Math.max(useSecondsLeft(), 1)}
  </b>
)

function Waiting(): ReactNode {
  const { t, i18n } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { seat } = useMatch()
  const table = useTable()
  const building = table.stage === 'build'
  const awaited = seatsThatAre(table, building ? 'choosing' : 'fighting').filter(({ id }) => id !== seat)
  if (awaited.length === 0) {
    return (
      <Locked icon={Swords} title={tm('dock.allReady')} text={tm('dock.starting', { wave: table.wave })}>
        {isCountingDown(table) && <Countdown />}
      </Locked>
    )
  }
  const names = new Intl.ListFormat(i18n.language).format(awaited.map((other) => seatName(t, other)))
  const text = tm(building ? 'dock.ready' : 'dock.cleared')
  return <Locked icon={Hourglass} title={tm('dock.waitingFor', { names })} text={text} />
}

function Out(): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { follower, coop, watching } = useMatch()
  const { rival } = watching
  const seen = useShown(follower).seat === rival?.id
  const title = rival ? tm('watch.now', { name: seatName(t, rival) }) : tm('out.title')
  return (
    <Locked
      icon={Eye}
      title={title}
      text={tm(coop ? 'out.team' : rival ? `watch.${seen ? 'between' : 'soon'}` : 'watch.choose')}
    >
      <IconButton
        icon={ClipboardList}
        label={tm('out.report')}
        caption={tm('out.caption')}
        onClick={() => open(OUT_PATH)}
      />
    </Locked>
  )
}

/** The usual dock while there is something to do or to see, and otherwise why the board is locked. */
export function MatchDock({ children }: PartProps): ReactNode {
  const { follower, seat, watching } = useMatch()
  const shown = useShown(follower).seat
  const table = useTable()
  const stage = useAppSelector(selectStage)
  if (watching.rival && watching.rival.id !== shown) return <Out />
  if (stage === 'build' || stage === 'select' || stage === 'wave') return children
  if (table.stage === 'over') return null
  return seatsThatAre(table, 'out').some(({ id }) => id === seat) ? <Out /> : <Waiting />
}
