import type { ReactNode } from 'react'

export const DailyBoard = (): ReactNode => null
