import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Rung } from '../../../api/ranks'
import { Button } from '../../ui/Button'
import styles from './LadderTable.module.css'

const AT_FIRST = 10

/** The player's own row is always in it. */
export function LadderTable({ rungs }: { rungs: readonly Rung[] }): ReactNode {
  const { t } = useTranslation(['ranks', 'online'])
  const [whole, setWhole] = useState(false)
  const few = rungs.filter(({ own }, index) => own || index < AT_FIRST)

  return (
    <>
      <table className={styles.rungs} aria-label={t('ladder.title')}>
        <thead>
          <tr>
            <th>{t('ladder.place')}</th>
            <th>{t('ladder.player')}</th>
            <th>{t('ladder.wins')}</th>
            <th>{t('ladder.points')}</th>
          </tr>
        </thead>
        <tbody>
          {(whole ? rungs : few).map(({ place, name, wins, matches, points, own }, index) => (
            <tr key={index} aria-current={own || undefined}>
              <td>
                <b data-place={place}>{place}</b>
              </td>
              <th scope="row">
                <bdi>{name || t('ladder.nameless')}</bdi> {own && <small>{t('online:you')}</small>}
              </th>
              <td>{t('ladder.winsOf', { wins, matches })}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {few.length < rungs.length && (
        <Button aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t(whole ? 'ladder.fewer' : 'ladder.more')}
        </Button>
      )}
    </>
  )
}
