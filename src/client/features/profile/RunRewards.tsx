import type { ReactNode } from 'react'

export const RunRewards = (): ReactNode => null
