import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { recipeOffers } from '../../../rules/build/offers'
import { useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { Dialog } from '../../ui/Dialog'
import { selectRun } from '../run/runSelectors'
import { RecipeCard } from './RecipeCard'
import styles from './Recipes.module.css'

export function RecipeBook({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const offers = recipeOffers(run).sort((a, b) => Number(b.complete) - Number(a.complete))
  useHotkeys({ KeyB: onClose })

  return (
    <Dialog title={t('recipes.title')} description={t('recipes.about')} size="wide" onClose={onClose}>
      <ul className={styles.book}>
        {offers.map((offer) => (
          <RecipeCard key={offer.result} offer={offer} onPlanned={onClose} />
        ))}
      </ul>
    </Dialog>
  )
}
