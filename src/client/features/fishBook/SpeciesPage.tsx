import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, type SpeciesId } from '../../../content/fish'
import type { BookEntry } from '../../../profile/pond'
import { Fact, Facts } from '../../ui/Facts'
import { FishPortrait } from '../../ui/fish/FishPortrait'
import { useNumber } from '../../ui/useNumber'
import { weightText } from '../pond/wording'
import { BiteHint } from './BiteHint'
import styles from './SpeciesPage.module.css'
import { VariantPicker } from './VariantPicker'

function Records({ id, entry }: { id: SpeciesId; entry: BookEntry }): ReactNode {
  const { t } = useTranslation('pond')
  const number = useNumber()
  const { weight, price } = SPECIES[id]
  const range = t('book.range', { least: weightText(t, weight[0]), most: weightText(t, weight[1]) })
  return (
    <Facts>
      <Fact label={t('book.best')} why={range}>
        {weightText(t, entry.best)}
      </Fact>
      <Fact label={t('book.caught')}>{number(entry.caught, 0)}</Fact>
      <Fact label={t('book.price')}>{t('coins', { count: price })}</Fact>
    </Facts>
  )
}

export function SpeciesPage({ id, entry }: { id: SpeciesId; entry?: BookEntry }): ReactNode {
  const { t } = useTranslation('pond')
  const { rarity, family } = SPECIES[id]
  const [variant, setVariant] = useState(entry?.variants[0])
  const name = entry ? t(`species.${id}.name`) : t('book.unknown')
  return (
    <article className={styles.page} aria-label={name} tabIndex={0}>
      <header>
        <span className={styles.plate} data-caught={!!entry} data-rarity={rarity}>
          <FishPortrait id={id} variant={variant} shadow={!entry} swimming={!!entry} />
        </span>
        <div>
          <h3>{name}</h3>
          <small>
            {t(`rarity.${rarity}`)}
            {variant && variant !== 'normal' && ` · ${t(`variant.${variant}`)}`}
          </small>
        </div>
      </header>
      {entry && (
        <>
          <VariantPicker id={id} caught={entry.variants} value={variant} onChange={setVariant} />
          <p>{t(`species.${id}.about`)}</p>
          <Records id={id} entry={entry} />
        </>
      )}
      <ul className={styles.notes}>
        <BiteHint id={id} />
        {entry && (
          <li>
            <strong>{t(`family.${family}.name`)}</strong>
            <span>{t(`family.${family}.fight`)}</span>
          </li>
        )}
      </ul>
    </article>
  )
}
