import type { TowerKind } from '../content/towers'
import type { Battle } from '../rules/battle/battle'
import { isCandidate } from '../rules/build/keep'
import { towerAt } from '../rules/build/towers'
import type { Board, Run, Tower } from '../rules/run'
import type { Move } from './field'

/** How a stone or a tower came to be what it is. */
export interface Story {
  how: 'placed' | 'bought' | 'rerolled' | 'downgraded' | 'crafted' | 'merged'
  kind: TowerKind
  quality: number
  wave: number
  /** Who did it. */
  seat: number
  /** What it was before, or its ingredients. */
  from?: Story[]
  /** Damage that other towers owe to this one's aura or bell, and seconds of walking that it took from enemies. */
  added?: number
  held?: number
}

/** By the ids of towers. Walls have none. */
export type Stories = Record<number, Story>

/** The towers that a move has made or changed, each with those that it came of. */
function madeBy(move: Move, before: Board, after: Board): { how: Story['how']; tower?: Tower; from: Tower[] }[] {
  const stood = (...places: Tower['at'][]): Tower[] => places.flatMap((at) => towerAt(before, at) ?? [])
  switch (move.type) {
    case 'place':
    case 'buyMiner':
      return [{ how: move.type === 'place' ? 'placed' : 'bought', tower: towerAt(after, move.at), from: [] }]
    case 'downgrade':
      return [{ how: 'downgraded', tower: towerAt(after, move.at), from: stood(move.at) }]
    case 'craft': {
      const how = move.others.length === 1 ? 'merged' : 'crafted'
      return [{ how, tower: towerAt(after, move.at), from: stood(move.at, ...move.others) }]
    }
    case 'reroll':
      return after.towers.filter(isCandidate).map((tower) => ({ how: 'rerolled', tower, from: stood(tower.at) }))
    default:
      return []
  }
}

/** The stories after a seat's move. Both runs are that seat's view of the field. */
export function retold(stories: Stories, seat: number, move: Move, before: Run, after: Run): Stories {
  const told = { ...stories }
  for (const { how, tower, from } of madeBy(move, before.board, after.board)) {
    if (!tower) continue
    const earlier = from.flatMap(({ id }) => stories[id] ?? [])
    const { kind, quality } = tower
    told[tower.id] = { how, kind, quality, wave: before.phase.wave, seat, ...(earlier.length > 0 && { from: earlier }) }
  }
  const standing = new Set(after.board.towers.filter(({ kind }) => kind !== 'WALL').map(({ id }) => String(id)))
  return Object.fromEntries(Object.entries(told).filter(([id]) => standing.has(id)))
}

export function withSupportIn(stories: Stories, { fighters }: Battle): Stories {
  const told = { ...stories }
  for (const { tower, added, held } of fighters) {
    const story = stories[tower.id]
    if (!story) continue
    told[tower.id] = {
      ...story,
      ...(added > 0 && { added: (story.added ?? 0) + added }),
      ...(held > 0 && { held: (story.held ?? 0) + held }),
    }
  }
  return told
}

/** A story and all that led to it. */
export const chaptersOf = (story: Story): Story[] => [story, ...(story.from ?? []).flatMap(chaptersOf)]
