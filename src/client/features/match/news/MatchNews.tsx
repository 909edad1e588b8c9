import { CircleAlert, Hourglass, LocateFixed, MapPin, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { IconButton } from '../../../ui/IconButton'
import styles from '../../notices/Notices.module.css'
import { SeatBadge } from '../../online/SeatBadge'
import { useLink } from '../../online/useLink'
import { useMatch, useTable } from '../matchContext'
import { nameAt } from '../standing'
import { ClockAlarm } from './ClockAlarm'
import { isBad, itemText } from './items'
import { PauseNews } from './PauseNews'
import { subjectOf, useItems } from './useItems'

function PingNews(): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { seat, camera, pinging } = useMatch()
  const table = useTable()
  const ping = pinging.pings.findLast((each) => each.seat !== seat)

  if (pinging.armed) {
    return (
      <div className={styles.toast}>
        <MapPin />
        <p>{tm('ping.pick')}</p>
      </div>
    )
  }
  return (
    ping && (
      <div className={styles.toast} data-passing>
        <SeatBadge seat={ping.seat} />
        <p>{tm('ping.heard', { name: nameAt(t, table, ping.seat) })}</p>
        <IconButton icon={LocateFixed} label={tm('ping.show')} plain onClick={() => camera.current?.reveal(ping.at)} />
      </div>
    )
  )
}

/** The match's own notices, above the game's. */
export function MatchNews(): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const table = useTable()
  const lost = useLink(useMatch().link, ({ status }) => status === 'lost' || status === 'connecting')
  const paused = useLink(useMatch().link, (state) => state.paused)
  const items = useItems()

  if (lost) {
    return (
      <div className={styles.toast} role="alert" data-bad>
        <WifiOff />
        <p>
          <strong>{tm('lost.title')}</strong> {tm('lost.text')}
        </p>
      </div>
    )
  }
  if (paused) return <PauseNews />
  return (
    <>
      {table.stage === 'build' && <ClockAlarm key={table.wave} />}
      <PingNews />
      {items.map((item) => (
        <div key={subjectOf(item)} className={styles.toast} data-bad={isBad(item)} data-passing>
          {'seat' in item ? <SeatBadge seat={item.seat} /> : isBad(item) ? <CircleAlert /> : <Hourglass />}
          <p>{itemText(t, item, table)}</p>
        </div>
      ))}
    </>
  )
}
