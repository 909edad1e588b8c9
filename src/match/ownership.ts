import { isOldWall } from '../rules/build/towers'
import type { Board, Tower } from '../rules/run'

const isTeammates = ({ owner }: Tower, seat: number): boolean => owner !== undefined && owner !== seat

/** A shared board as one player's, so that the rules of a single player hold for it unchanged. */
export const asSeenBy = (board: Board, seat: number): Board => ({
  ...board,
  towers: board.towers.map((tower) =>
    isTeammates(tower, seat)
      ? { ...tower, fresh: false, combined: false, foreign: tower.fresh ? 'stone' : 'tower' }
      : tower,
  ),
})

export function unowned(tower: Tower): Tower {
  const common = { ...tower }
  delete common.owner
  return common
}

/** The shared board after a player has changed their view of it. What they placed or made is theirs. */
export function takenBack(shared: Board, changed: Board, seat: number): Board {
  const before = new Map(shared.towers.map((tower) => [tower.id, tower]))
  const towers = changed.towers.map((tower) => {
    const old = before.get(tower.id)
    if (old && (old === tower || isTeammates(old, seat))) return old
    if (isOldWall(tower)) return unowned(tower)
    const untouched = old && old.owner === undefined && old.kind === tower.kind && old.quality === tower.quality
    return untouched ? tower : { ...tower, owner: seat }
  })
  return { ...changed, towers }
}

export const disowned = (board: Board, seat: number): Board => ({
  ...board,
  towers: board.towers.map((tower) => (tower.owner === seat ? unowned(tower) : tower)),
})
