import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { FIGURES } from '../help/figures'
import { selectWavePlan } from '../run/runSelectors'
import { useSpotlight } from '../tutorial/useSpotlight'
import styles from './Tips.module.css'
import { useTip } from './useTip'

export default function Tips(): ReactNode {
  const { t, i18n } = useTranslation(['tips', 'content'])
  if (!i18n.hasResourceBundle(i18n.language, 'tips')) throw new Error('The tips could not be downloaded')
  const { tip, dismiss } = useTip()
  // The advice line then has something to say about the move in hand.
  const yielding = useAppSelector(
    ({ control: { aimed, tool, hint, selection } }) =>
      aimed || tool.type !== 'stone' || Boolean(hint ?? (selection && !tip?.aboutSelection)),
  )
  const { armour } = useAppSelector(selectWavePlan).spec
  useSpotlight(tip?.control)
  if (!tip) return null
  const weakness = t(`damageType.${armour.physical < armour.magical ? 'physical' : 'magical'}`, { ns: 'content' })

  return (
    <div key={tip.id} className={styles.tip} role="note" aria-label={t('title')} data-yielding={yielding}>
      <p aria-live="polite">
        <strong>{t(`tip.${tip.id}.title`)}</strong> {t(`tip.${tip.id}.text`, { replace: { ...FIGURES, weakness } })}
      </p>
      <IconButton icon={X} label={t('dismiss')} plain onClick={dismiss} />
    </div>
  )
}
