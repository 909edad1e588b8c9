import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Board, BoardRow } from '../../../api/daily'
import { useNumber } from '../../ui/useNumber'
import styles from './Standings.module.css'

function Row({ row, own }: { row: BoardRow; own: boolean }): ReactNode {
  const { t } = useTranslation('daily')
  const number = useNumber()
  return (
    <tr aria-current={own || undefined}>
      <td>
        <span className={styles.place} data-place={row.place}>
          {number(row.place)}
        </span>
      </td>
      <th scope="row">
        <bdi>{row.name}</bdi> {own && <small>{t('board.you')}</small>}
      </th>
      <td className={styles.waves}>
        {row.health > 0 && <Trophy role="img" aria-label={t('board.won')} />}
        {row.waves}
      </td>
      <td className={styles.score}>{number(row.score)}</td>
    </tr>
  )
}

/** The top of a day's board, and under it the player's own row if that is further down. */
export function Standings({ board: { top, own, players } }: { board: Board }): ReactNode {
  const { t } = useTranslation('daily')
  return (
    <table className={styles.standings}>
      <caption>{t('board.players', { count: players })}</caption>
      <thead>
        <tr>
          <th scope="col" aria-label={t('board.place')}>
            {t('board.placeShort')}
          </th>
          <th scope="col">{t('board.name')}</th>
          <th scope="col">{t('board.waves')}</th>
          <th scope="col">{t('board.score')}</th>
        </tr>
      </thead>
      <tbody>
        {top.map((row) => (
          <Row key={row.place} row={row} own={row.place === own?.place} />
        ))}
      </tbody>
      {own && own.place > top.length && (
        <tbody>
          <Row row={own} own />
        </tbody>
      )}
    </table>
  )
}
