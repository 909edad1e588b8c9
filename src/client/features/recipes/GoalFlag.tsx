import { Pin } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerName } from '../info/names'
import { selectGoal } from './goal'
import styles from './GoalFlag.module.css'

/** The pinned recipe in brief: its ingredients, dimmed where they are missing. */
export function GoalFlag(): ReactNode {
  const { t } = useTranslation()
  const goal = useAppSelector(selectGoal)
  if (!goal) return null
  const tower = towerName(t, goal.result, goal.quality)
  const missing = goal.ingredients.filter(({ held }) => held.length === 0).map(({ kind }) => towerName(t, kind))
  const label = goal.complete
    ? t('recipes.goalReady', { tower })
    : t('recipes.goal', { tower, missing: missing.join(', ') })

  return (
    <button
      type="button"
      className={styles.goal}
      data-complete={goal.complete}
      aria-label={label}
      title={`${label} (B)`}
      onClick={() => open(PATHS.recipes)}
    >
      <Pin />
      <strong>{tower}</strong>
      <small>
        {goal.ingredients.length - missing.length}/{goal.ingredients.length}
      </small>
      {goal.ingredients.map(({ kind, held }) => (
        <i key={kind} data-held={held.length > 0}>
          <TowerPortrait kind={kind} quality={goal.quality} />
        </i>
      ))}
    </button>
  )
}
