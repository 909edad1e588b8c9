import type { ReactNode } from 'react'

export const Ladder = (): ReactNode => null
