import type { TFunction } from 'i18next'

export const weightText = (t: TFunction<'pond'>, kilograms: number): string =>
  kilograms < 1 ? t('weight.g', { value: Math.round(kilograms * 1000) }) : t('weight.kg', { value: kilograms })
