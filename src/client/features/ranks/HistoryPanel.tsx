import type { ReactNode } from 'react'

export const HistoryPanel = (): ReactNode => null
