import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { readyOffers, recipeOffers, type Offer } from '../../../rules/build/offers'
import { isCampaign } from '../../../rules/mode'
import { useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { Dialog } from '../../ui/Dialog'
import { selectRun } from '../run/runSelectors'
import { offerKey } from './craftPlan'
import { RecipeCard } from './RecipeCard'
import styles from './Recipes.module.css'

const lacking = ({ ingredients }: Offer): number => ingredients.filter(({ held }) => held.length === 0).length

export function RecipeBook({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const lists = [
    { title: t('recipes.ready'), offers: readyOffers(run) },
    {
      title: t('recipes.unfinished'),
      offers: recipeOffers(run)
        .filter(({ complete }) => !complete)
        .sort((a, b) => lacking(a) - lacking(b)),
    },
  ]
  useHotkeys({ KeyB: onClose })

  return (
    <Dialog
      title={t('recipes.title')}
      description={t(isCampaign(run) ? 'recipes.aboutCampaign' : 'recipes.about')}
      size="broad"
      onClose={onClose}
    >
      {lists
        .filter(({ offers }) => offers.length > 0)
        .map(({ title, offers }) => (
          <section key={title} className={styles.chapter} aria-label={title}>
            <h3>{title}</h3>
            <ul className={styles.cards}>
              {offers.map((offer) => (
                <RecipeCard key={offerKey(offer)} offer={offer} onPlanned={onClose} />
              ))}
            </ul>
          </section>
        ))}
    </Dialog>
  )
}
