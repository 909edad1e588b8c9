import { useTranslation } from 'react-i18next'
import { numberFormat } from '../platform/numberFormat'

export type FormatNumber = (value: number, maximumFractionDigits?: number) => string

/** Writes numbers the way of the present language: 37.5 or 37,5. */
export function useNumber(): FormatNumber {
  const { language } = useTranslation().i18n
  return (value, maximumFractionDigits = 1) =>
    numberFormat(language, { maximumFractionDigits }).format(value).replace('-', '−')
}
