import { useMediaQuery } from '../../platform/useMediaQuery'

/** Whether an unfolded panel would hide too much of the board. */
export const useCramped = (): boolean => useMediaQuery('(max-width: 960px), (max-height: 600px)')
