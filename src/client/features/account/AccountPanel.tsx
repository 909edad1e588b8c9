import type { ReactNode } from 'react'

export const AccountPanel = (): ReactNode => null
