import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { PRIORITIES } from '../../../content/attacks'
import { phaseRefusal } from '../../../rules/apply'
import type { Tower } from '../../../rules/run'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import styles from './InfoCard.module.css'

/** Buttons rather than radios, which would keep the game's keys to themselves once focused. */
export function PriorityPicker({ tower }: { tower: Tower }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const refusal = phaseRefusal(useAppSelector(selectRun), 'setPriority')

  return (
    <div className={styles.priority} data-fresh={tower.fresh} role="group" aria-label={t('info.priority')}>
      <small>{t('info.priority')}</small>
      {PRIORITIES.map((priority) => (
        <Button
          key={priority}
          title={refusal ? refusalText(t, refusal) : `${t(`info.priorityAbout.${priority}`)} (J)`}
          aria-pressed={priority === tower.priority}
          aria-disabled={refusal !== undefined}
          onClick={() => dispatch(play({ type: 'setPriority', at: tower.at, priority }))}
        >
          {t(`priority.${priority}`, { ns: 'content' })}
        </Button>
      ))}
    </div>
  )
}
