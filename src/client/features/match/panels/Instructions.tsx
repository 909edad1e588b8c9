import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

export function Instructions(): ReactNode {
  const { t } = useTranslation('match')
  return t('instructions')
}
