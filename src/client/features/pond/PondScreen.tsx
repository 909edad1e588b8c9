import type { ReactNode } from 'react'

export default function PondScreen(): ReactNode {
  return <main />
}
