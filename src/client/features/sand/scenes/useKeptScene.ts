import { useEffect } from 'react'
import type { SandLink } from '../engine/link'

export function useKeptScene(sand: SandLink | undefined): void {
  useEffect(() => {
    if (!sand) return
    const { width, height } = sand.fittingSize()
    void sand.host.openExample('volcano', width, height).then(() => sand.refresh())
  }, [sand])
}
