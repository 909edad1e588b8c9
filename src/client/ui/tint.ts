import type { CSSProperties } from 'react'
import type { TowerKind } from '../../content/towers'
import { TOWER_COLOURS } from './colours'

/** Gives an element's style sheet the tower's colour, as `--tint`. */
export const tintOf = (kind: TowerKind): CSSProperties & { '--tint': string } => ({ '--tint': TOWER_COLOURS[kind] })
