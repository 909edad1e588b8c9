import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { VARIANT_IDS, VARIANTS, type SpeciesId, type Variant } from '../../../content/fish'
import { FishPortrait } from '../../ui/fish/FishPortrait'
import { useNumber } from '../../ui/useNumber'
import styles from './FishBook.module.css'

interface VariantPickerProps {
  id: SpeciesId
  caught: readonly Variant[]
  value?: Variant
  onChange: (variant: Variant) => void
}

export function VariantPicker({ id, caught, value, onChange }: VariantPickerProps): ReactNode {
  const { t } = useTranslation('pond')
  const number = useNumber()
  const group = useId()
  return (
    <div className={styles.variants} role="radiogroup" aria-label={t('book.variants')}>
      {VARIANT_IDS.map((variant) => {
        const known = caught.includes(variant)
        const name = known ? t(`variant.${variant}`) : t('book.variantMissing', { variant: t(`variant.${variant}`) })
        return (
          <label key={variant} className={styles.stamp} data-caught={known} data-metal={variant} title={name}>
            <FishPortrait id={id} variant={variant} shadow={!known} />
            <small>×{number(VARIANTS[variant].factor)}</small>
            <input
              type="radio"
              name={group}
              aria-label={name}
              disabled={!known}
              checked={variant === value}
              onChange={() => onChange(variant)}
            />
          </label>
        )
      })}
    </div>
  )
}
