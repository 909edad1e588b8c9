import { describe, expect, it } from 'vitest'
import { RECIPES } from '../../src/content/recipes'
import type { TowerKind } from '../../src/content/towers'
import { hex } from '../../src/lib/hex'
import type { Action } from '../../src/match/match'
import { fieldOf } from '../../src/match/seats'
import { aMatch, type TestMatch } from '../support/aMatch'

const SURRENDER: Action = { type: 'surrender' }
const share = (q: number, r: number): Action => ({ type: 'share', at: hex(q, r) })
const storyAt = (game: TestMatch, q: number, r: number) => fieldOf(game.match, 0).stories[game.at(0, q, r).id]

/** A tower that the seat placed in wave 4. */
function placed(game: TestMatch, seat: number, kind: TowerKind, q: number, r: number): TestMatch {
  const { id } = game.tower(seat, kind, q, r).at(seat, q, r)
  const story = { how: 'placed', kind, quality: 1, wave: 4, seat } as const
  return game.edit(seat, (field) => ({ ...field, stories: { ...field.stories, [id]: story } }))
}

describe('a tower’s story', () => {
  it('goes back through a merge and a reroll to the stones that were placed', () => {
    const game = aMatch('survivor', 2).cleared().atWave(5).player(0, { gold: 300 }).place(0, 0, 3)
    const first = game.at(0, 0, 3).kind
    const { kind } = game.play(0, { type: 'endBuild' }).play(0, { type: 'reroll' }).at(0, 0, 3)
    placed(game, 0, kind, 1, 3).play(0, { type: 'craft', at: hex(1, 3), others: [hex(0, 3)] })
    expect(Object.values(fieldOf(game.match, 0).stories)).toEqual([
      {
        ...{ how: 'merged', kind, quality: 2, wave: 5, seat: 0 },
        from: [
          { how: 'placed', kind, quality: 1, wave: 4, seat: 0 },
          {
            ...{ how: 'rerolled', kind, quality: 1, wave: 5, seat: 0 },
            from: [{ how: 'placed', kind: first, quality: 1, wave: 5, seat: 0 }],
          },
        ],
      },
    ])
  })

  it('ends when it becomes a wall', () => {
    const game = aMatch('survivor', 2).cleared().placeFive(0, 0, 3)
    expect(Object.keys(fieldOf(game.match, 0).stories)).toHaveLength(5)
    expect(Object.values(fieldOf(game.finish(0).match, 0).stories)).toMatchObject([{ kind: 'MINER' }, { wave: 1 }])
  })

  it('tells what it added, and so does its owner’s report', () => {
    const game = placed(aMatch('coop', 2).cleared().fortify(0), 1, 'DE', -17, 5).skip(0, 1).fight()
    const { added } = storyAt(game, -17, 5)
    const [fighter, helper] = game.ask(0, SURRENDER).ask(1, SURRENDER).match.result.reports
    // The aura reaches two hexes, and so the towers at (-17,7), (-17,6), (-15,5) and (-16,5).
    const covered = [game.at(0, -17, 7), game.at(0, -17, 6), game.at(0, -15, 5), game.at(0, -16, 5)]
    expect(added).toBeCloseTo(covered.reduce((sum, tower) => sum + tower.damage, 0) / 2)
    expect(added).toBeGreaterThan(0)
    expect([fighter.support, helper.support]).toEqual([
      { added: 0, held: 0 },
      { added, held: 0 },
    ])
  })
})

describe('giving a tower to the team', () => {
  const [first, second, third] = RECIPES.SILVER as [TowerKind, TowerKind, TowerKind]
  const craft = { type: 'craft', at: hex(1, 1), others: [hex(2, 1), hex(3, 1)] } as const
  function team() {
    const game = aMatch('coop', 2).cleared().atWave(5)
    return placed(placed(placed(game, 0, first, 1, 1), 0, second, 2, 1), 1, third, 3, 1)
  }

  it('lets a teammate craft with it, and credits who placed it', () => {
    const game = team().ask(1, share(3, 1)).play(0, { type: 'endBuild' })
    game
      .play(0, { ...craft, others: [...craft.others] })
      .ask(0, SURRENDER)
      .ask(1, SURRENDER)
    const [crafter, giver] = game.match.result.reports
    expect(crafter.towers).toMatchObject([
      {
        kind: 'SILVER',
        story: { how: 'crafted', seat: 0, from: [{ seat: 0 }, { seat: 0 }, { kind: third, seat: 1 }] },
      },
    ])
    expect([crafter.ingredientsGiven, giver.ingredientsGiven, giver.towers]).toEqual([0, 1, []])
  })

  it('leaves it in its maker’s report until then', () => {
    expect(team().ask(1, share(3, 1)).ask(1, SURRENDER).seat(1).report.towers).toMatchObject([{ kind: third }])
  })

  it('is for one’s own standing towers, in co-op', () => {
    const game = team().place(0, 5, 5)
    expect(game.refusalOf(0, share(3, 1))).toEqual({ code: 'notYours' })
    expect(game.refusalOf(0, share(5, 5))).toEqual({ code: 'freshStone' })
    expect(game.refusalOf(0, share(6, 6))).toEqual({ code: 'noTower' })
    expect(aMatch('survivor', 2).refusalOf(0, share(1, 1))).toEqual({ code: 'coopOnly' })
  })
})
