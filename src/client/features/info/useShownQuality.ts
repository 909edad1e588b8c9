import type { Tower } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { selectRun } from '../run/runSelectors'
import { shownQuality } from './names'

/** `shownQuality` for the present run. */
export function useShownQuality(): (tower: Pick<Tower, 'kind' | 'quality'>) => number | undefined {
  const settings = useAppSelector((state) => selectRun(state).settings)
  return (tower) => shownQuality({ settings }, tower)
}
