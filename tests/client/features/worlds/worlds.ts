import { act } from '@testing-library/react'
import type { BoardPick } from '../../../../src/client/scene/contract'
import type { Hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import { keeperOf } from '../../../../src/rules/keeper/keeper'
import { isTile } from '../../../../src/rules/map/grid'
import { aRun } from '../../../support/aRun'
import { run } from '../../support/app'
import { click } from '../../support/player'
import { scene } from '../../support/Scene'

export const cavern = aRun({ mode: 'campaign', seed: 'star129', world: 'cavern' })
export const river = aRun({ mode: 'campaign', seed: 'star129', world: 'river' })

export const { treasure, tunnels } = required(cavern.run.board.map.terrain)
export const crag = required(cavern.run.board.map.terrain?.features.find(({ kind }) => kind === 'crags')?.hexes[0])
export const above = (at: Hex): Hex => ({ ...at, z: at.z + 1 })

const { map } = river.run.board
const bridge = required(map.terrain?.features.find(({ kind }) => kind === 'bridge'))
/** A bank with a bridge's deck above it. */
export const bank = required(bridge.hexes.map((at) => ({ ...at, z: 0 })).find((at) => isTile(map, at)))

export const keeper = (): Hex => keeperOf(run().board)
export const pick = (at: Hex, how: Partial<BoardPick> = {}): void => click(at.q, at.r, { at, ...how })
export const point = (at: Hex): void => act(() => scene().onHover?.(at))
