import { Bot, Pencil, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MOST_SEATS } from '../../../../content/online'
import { CREATOR } from '../../../../match/match'
import type { PublicSeat, Table } from '../../../../match/table'
import { Button } from '../../../ui/Button'
import { Confirm } from '../../../ui/Confirm'
import { IconButton } from '../../../ui/IconButton'
import type { MatchLink } from '../link'
import { seatName } from '../wording'
import { RenameDialog } from './RenameDialog'
import { FreeSeat, TakenSeat } from './SeatCards'
import styles from './Seats.module.css'

const SEAT_IDS = Array.from({ length: MOST_SEATS }, (_, id) => id)

/** The four seats, hung on a string like paper wishes. */
export function Seats({
  table,
  own,
  request,
}: {
  table: Table
  own: number
  request: MatchLink['request']
}): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const [renaming, setRenaming] = useState<PublicSeat>()
  const [removing, setRemoving] = useState<PublicSeat>()
  const seats = SEAT_IDS.map((id) => table.seats.find((seat) => seat.id === id))
  const hosting = own === CREATOR
  const remove = ({ id }: PublicSeat): void => request({ type: 'removeSeat', seat: id })

  function controlOf(seat: PublicSeat): ReactNode {
    if (seat.id === own) {
      return <IconButton icon={Pencil} label={t('online:seat.rename')} plain onClick={() => setRenaming(seat)} />
    }
    const label = t('online:seat.remove', { name: seatName(t, seat) })
    return (
      hosting && <IconButton icon={X} label={label} plain onClick={() => (seat.bot ? remove : setRemoving)(seat)} />
    )
  }

  return (
    <>
      <ul className={styles.seats} aria-label={t('online:seat.all')}>
        {seats.map((seat, id) =>
          seat ? (
            <TakenSeat key={id} seat={seat} own={id === own}>
              {controlOf(seat)}
            </TakenSeat>
          ) : (
            <FreeSeat key={id} id={id}>
              {/* A newcomer takes the first free seat. */}
              {hosting && !table.setup.rated && id === seats.indexOf(undefined) && (
                <Button icon={Bot} onClick={() => request({ type: 'addBot' })}>
                  {t('online:seat.addBot')}
                </Button>
              )}
            </FreeSeat>
          ),
        )}
      </ul>
      {renaming && (
        <RenameDialog
          present={renaming.name}
          onRename={(name) => request({ type: 'rename', name })}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {/* Not once they have left: someone else may have their seat. */}
      {removing && seats[removing.id]?.name === removing.name && (
        <Confirm
          title={t('online:seat.removeTitle')}
          text={t('online:seat.removeText', { name: removing.name })}
          action={t('online:seat.removeAction')}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  )
}
