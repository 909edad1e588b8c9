import type { Ref } from 'react'
import type { Hex } from '../../lib/hex'
import type { Battle, BattleEvent } from '../../rules/battle/battle'
import type { RunEvent } from '../../rules/commands'
import type { Puddle } from '../../rules/pours/puddles'
import type { Preview } from '../../rules/preview'
import type { Board } from '../../rules/run'

/** All that the scene is told, and all that it tells. It knows no store and changes no game state. */
export interface SceneProps {
  /** During a wave its ore and links follow the battle, a few times a second. */
  board: Board
  battle?: BattleFeed
  /** For the effects of placing, crafting and starfall. */
  onRunEvent: Subscribe<RunEvent>
  marks: Marks
  /** Given in a match. */
  company?: Company
  /** The coming or present wave flies. */
  flight?: boolean
  /**
   * The level switch. Where a hex has a tile on this level, the pointer picks that one, and whatever covers the level
   * turns see-through. Without it, the pointer picks the uppermost.
   */
  level?: number
  graphics: GraphicsLevel
  /** The player wants less motion: nothing sways, drifts, flashes or shakes, and the camera cuts instead of gliding. */
  calm: boolean
  projection: 'perspective' | 'orthographic'
  /** While paused nothing moves, and a frame is drawn only when the view or the props change. */
  paused: boolean
  /** A slow drift around the island that takes no input, for behind the menu. */
  showcase?: boolean
  camera?: Ref<CameraHandle>
  /** A click, a tap or a long press that was no drag. */
  onPick?: (pick: BoardPick) => void
  /** The hex under the mouse, when that changes. Never called for a finger. */
  onHover?: (at: Hex | undefined) => void
  /** The events on the keeper's way that its figure has yet to reach: told as each is heard, and as each is reached. */
  onAwait?: (events: RunEvent[]) => void
  /** Given when the graphics level is chosen from how fast frames come. */
  onTooSlow?: () => void
  /** The graphics context was lost, or has come back. */
  onContextChange?: (lost: boolean) => void
}

export interface SeatLook {
  colour: string
  mark: 'star' | 'moon' | 'flame' | 'diamond'
}

/** The people at a match. */
export interface Company {
  /** By seat. */
  looks: readonly SeatLook[]
  pings: readonly { seat: number; at: Hex }[]
}

export type GraphicsLevel = 'low' | 'medium' | 'high'

/** Starts listening, and gives a function that stops. */
export type Subscribe<Event> = (listener: (event: Event) => void) => () => void

export interface BattleFeed {
  readonly battle: Battle
  /** How far the present is between the last tick and the next, from 0 to 1. */
  readonly between: number
  /** Every event of every tick, also when a frame runs several. */
  readonly onEvent: Subscribe<BattleEvent>
}

export interface Marks {
  /** The hex being pointed at, by mouse, finger or keyboard. */
  cursor?: { at: Hex; tone: 'neutral' | 'allowed' | 'refused' }
  /** A see-through stone or miner where one is about to land. */
  ghost?: { at: Hex; kind: 'stone' | 'miner' }
  /** What the aimed command would lead to. Its route and links are drawn against the board's own. */
  preview?: Preview
  /** The two ends of the leg of the route that the aimed stone would cut. */
  cutLeg?: [Hex, Hex]
  /** The tower or ore whose details are open. */
  selected?: Hex
  selectedEnemy?: number
  /** Outlines the hexes within a range, and marks those in it that are sheltered from a tower there. */
  range?: { at: Hex; radius: number; minRadius?: number; underground?: boolean; aura?: boolean }
  /** The keeper is in hand. `path` is the way that it would take to the cursor. */
  keeper?: { path?: readonly Hex[] }
  /** Ids of this round's stones that will be kept: drawn solid, with a mark. */
  kept: readonly number[]
  /** Ids of towers that could be crafted now. */
  craftable: readonly number[]
  /** Ids of the towers picked as ingredients; the first becomes the result. */
  ingredients: readonly number[]
  /** Hexes that invite a click: ore for a miner, the towers that a link can be dragged to. */
  invited: readonly Hex[]
  /** Ids of the towers that are ingredients of the pinned recipe. */
  goal?: readonly number[]
  /** The puddles as the aimed command would leave them. The `faint` one is about to be poured or mopped. */
  pours?: { puddles: readonly Puddle[]; faint?: Hex }
  /** Where the Hint points. */
  hint?: readonly Hex[]
  /** The debug overlay is on, and the board shows its workings. */
  debug?: boolean
}

export interface BoardPick {
  /** The hex of the tower or the tile under the pointer; undefined in the sky. */
  at: Hex | undefined
  /** The hex of rock or water under the pointer, where there is no tile. */
  obstacle?: Hex
  /** The id of an enemy under the pointer. */
  enemy?: number
  /** The keeper's figure is under the pointer. */
  keeper?: boolean
  /** The pond on the island's rim is under the pointer. */
  pond?: boolean
  /** A finger that stays put holds. */
  button: 'primary' | 'secondary' | 'hold'
  touch: boolean
  shift: boolean
  /** Alt, Ctrl or Command is held. */
  modified?: boolean
}

export interface CameraHandle {
  /** By sixths of a full turn, eased. */
  turn: (steps: number) => void
  /** Above 1 comes closer. */
  zoom: (factor: number) => void
  /** Positive steps look more from above, negative more from the side. */
  tilt: (steps: number) => void
  /** Back to the opening view of the central vein. */
  reset: () => void
  /** Shows the whole island. */
  overview: () => void
  /** Pans just enough to bring a hex well into view, and no lower than so many pixels from the top. */
  reveal: (at: Hex, lowest?: number) => void
  /** Where the centre of a tile's top is on the page, in CSS pixels. It ends any flight, so the answer holds. */
  locate: (at: Hex) => { x: number; y: number }
}
