import { Store, Lightbulb } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isCampaign } from '../../../rules/mode'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { askForHint } from '../hint/hintThunks'
import { selectRun } from '../run/runSelectors'
import { openShop } from '../shop/shopThunks'
import styles from './Dock.module.css'

/** The shop and the hint, beside the primary button while nothing is in hand. */
export function RoundButtons(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const campaign = useAppSelector((state) => isCampaign(selectRun(state)))
  return (
    <>
      {campaign && (
        <IconButton
          className={styles.shop}
          icon={Store}
          label={t('shop.title')}
          caption={t('shop.title')}
          hotkey="G"
          data-coach="shop"
          onClick={() => dispatch(openShop())}
        />
      )}
      <IconButton
        icon={Lightbulb}
        label={t('hint.title')}
        caption={t('hint.title')}
        hotkey="H"
        data-coach="hint"
        onClick={() => void dispatch(askForHint())}
      />
    </>
  )
}
