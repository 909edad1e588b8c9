import type { ReactNode } from 'react'

export default function AquariumScreen(): ReactNode {
  return <main />
}
