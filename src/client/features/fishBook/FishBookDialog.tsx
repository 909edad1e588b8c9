import { useId, useState, type CSSProperties, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, SPECIES_IDS, type SpeciesId } from '../../../content/fish'
import { useAppSelector } from '../../app/hooks'
import { reveal } from '../../platform/reveal'
import { Dialog } from '../../ui/Dialog'
import { FishPortrait } from '../../ui/fish/FishPortrait'
import styles from './FishBook.module.css'
import { SpeciesPage } from './SpeciesPage'

export function FishBookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('pond')
  const group = useId()
  const book = useAppSelector((state) => state.profile.data.pond.book)
  const caught = SPECIES_IDS.filter((id) => book[id])
  const [chosen, setChosen] = useState<SpeciesId>(caught[0] ?? 'crucian')

  return (
    <Dialog title={t('book.title')} size="broad" onClose={onClose}>
      <div className={styles.book}>
        <div className={styles.album}>
          <p style={{ '--collected': `${(100 * caught.length) / SPECIES_IDS.length}%` } as CSSProperties}>
            {t('book.count', { caught: caught.length, all: SPECIES_IDS.length })}
          </p>
          {/* Radio buttons, so that all the fish are one stop for Tab and the arrow keys leaf through them. */}
          <div className={styles.stamps} role="radiogroup" aria-label={t('book.species')}>
            {SPECIES_IDS.map((id, index) => {
              const entry = book[id]
              const name = entry ? t(`species.${id}.name`) : t('book.unknown')
              return (
                <label
                  key={id}
                  className={styles.stamp}
                  data-caught={!!entry}
                  data-rarity={SPECIES[id].rarity}
                  title={name}
                >
                  <FishPortrait id={id} variant={entry?.variants[0]} shadow={!entry} />
                  <small>{index + 1}</small>
                  <input
                    ref={id === chosen ? reveal : undefined}
                    type="radio"
                    name={group}
                    aria-label={t('book.entry', { number: index + 1, name })}
                    checked={id === chosen}
                    onChange={() => setChosen(id)}
                  />
                </label>
              )
            })}
          </div>
        </div>
        <SpeciesPage key={chosen} id={chosen} entry={book[chosen]} />
      </div>
    </Dialog>
  )
}
