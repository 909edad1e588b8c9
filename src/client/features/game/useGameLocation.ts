import type { BaseLocationHook } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { asGamePath, replaceWith } from '../../app/navigation'

/** Lets the game screen take the tutorial's addresses, or a match's, for its own. */
export const useGameLocation: BaseLocationHook = () => [asGamePath(useHashLocation()[0]), replaceWith]
