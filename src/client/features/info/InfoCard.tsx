import { ChevronDown, ChevronUp, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { selected } from '../control/controlSlice'
import styles from './InfoCard.module.css'

interface InfoCardProps {
  portrait: ReactNode
  title: string
  subtitle: ReactNode
  about: string
  /** Always in sight, under the words. */
  controls?: ReactNode
  actions?: ReactNode
  /** The figures. On a small screen they unfold on request, to leave the board in view. */
  children?: ReactNode
}

export function InfoCard({ portrait, title, subtitle, about, controls, actions, children }: InfoCardProps): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const [unfolded, setUnfolded] = useState(false)

  return (
    <section className={styles.card} aria-label={title} tabIndex={-1} data-details data-unfolded={unfolded}>
      <header>
        {portrait}
        <div>
          <h2>{title}</h2>
          <small>{subtitle}</small>
        </div>
        {children && (
          <IconButton
            className={styles.unfold}
            icon={unfolded ? ChevronDown : ChevronUp}
            label={t('info.details')}
            aria-expanded={unfolded}
            plain
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
        <IconButton
          icon={X}
          label={t('common.close')}
          hotkey="Esc"
          plain
          onClick={() => dispatch(selected(undefined))}
        />
      </header>
      <p>{about}</p>
      {controls}
      <div className={styles.figures}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </section>
  )
}
