import { Undo2, Waves, X } from 'lucide-react'
import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, type Fish } from '../../../content/fish'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { weightText } from '../pond/wording'
import styles from './Panels.module.css'
import type { Once } from './useOnce'

interface FishPanelProps {
  fish: Fish
  edge: 'top' | 'bottom'
  once: Once
  onRelease: () => void
  onClose: () => void
}

export function FishPanel({ fish, edge, once, onRelease, onClose }: FishPanelProps): ReactNode {
  const { t } = useTranslation(['pond', 'entry'])
  const title = useId()
  const { rarity } = SPECIES[fish.id]
  return (
    <section className={styles.fish} data-panel data-edge={edge} aria-labelledby={title}>
      <div>
        <h2 id={title}>
          {t(`species.${fish.id}.name`)} <span>{weightText(t, fish.w)}</span>
        </h2>
        <p>
          <b data-rarity={rarity}>{t(`rarity.${rarity}`)}</b> <span>{t(`variant.${fish.v}`)}</span>
        </p>
      </div>
      <Button icon={Waves} className={styles.release} aria-disabled={once.waiting} onClick={() => once.run(onRelease)}>
        {t('tank.release')} <small>{t('tank.noCoins')}</small>
      </Button>
      {/* Esc is its key, so Tab goes straight on to the next fish. */}
      <IconButton icon={X} label={t('entry:common.close')} hotkey="Esc" plain tabIndex={-1} onClick={onClose} />
    </section>
  )
}

interface UndoOfferProps {
  fish: Fish
  /** The release has only just happened, and its button is gone. */
  takesFocus: boolean
  once: Once
  onUndo: () => void
  onDecline: () => void
}

export function UndoOffer({ fish, takesFocus, once, onUndo, onDecline }: UndoOfferProps): ReactNode {
  const { t } = useTranslation('pond')
  const text = useId()
  return (
    <div className={styles.undo} data-panel>
      <p id={text}>{t('tank.released', { name: t(`species.${fish.id}.name`) })}</p>
      <Button
        icon={Undo2}
        autoFocus={takesFocus}
        aria-describedby={text}
        aria-disabled={once.waiting}
        onClick={() => once.run(onUndo)}
      >
        {t('tank.undo')}
      </Button>
      <IconButton icon={X} label={t('tank.letGo')} plain onClick={() => once.run(onDecline)} />
    </div>
  )
}
