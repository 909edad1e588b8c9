import { describe, expect, test } from 'vitest'
import { blueprintOf } from '../../src/bot/planner/blueprint'
import { planMove, plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { PRICES } from '../../src/content/economy'
import { hex, hexDistance } from '../../src/lib/hex'
import { newTower } from '../../src/rules/build/towers'
import { routeOf } from '../../src/rules/map/route'
import { playReplay } from '../../src/rules/replay'
import { aRun } from '../support/aRun'

const campaign = (seed = 'test') => aRun({ mode: 'campaign', seed })
const withSource = () => campaign().barren().atWave(4).source(0, 0, 90)

describe('the planner', () => {
  test('puts its miner on the richest ore, and says how rich it is', () => {
    const { run } = campaign().barren().ore(0, 0, 12).ore(1, 0, 30).ore(0, 1, 20)
    expect(planMove(run)).toEqual({ command: { type: 'place', at: hex(1, 0) }, reason: { why: 'mineOre', ore: 30 } })
  })

  test('puts a gem beside the network', () => {
    const { command, reason } = planMove(withSource().run)
    expect(reason.why).toBe('coverRoute')
    expect('at' in command && hexDistance(command.at, hex(0, 0))).toBe(1)
  })

  test('gives its last stones to the maze, but only once it has a gem that kills', () => {
    const supports = withSource().stone('DE', 1, 0).stone('NI', 0, 1)
    expect(planMove(supports.stone('TO', -1, 1).run).reason.why).toBe('buildMaze')
    expect(planMove(supports.stone('DE', -1, 1).run).reason.why).toBe('coverRoute')
  })

  test('uses a hex that it was saving for a miner rather than go without such a gem', () => {
    const vein = withSource().ore(-1, 1, 20).ore(-1, 0, 20).ore(0, -1, 20)
    const { command } = planMove(vein.stone('DE', 1, 0).stone('NI', 0, 1).stone('DE', 1, -1).run)
    expect('at' in command && hexDistance(command.at, hex(0, 0))).toBe(1)
  })

  test('keeps the stones that will have power rather than a better one that will not', () => {
    let round = withSource().stone('TO', 7, 1, 5).stone('TO', 1, 0).stone('TE', 0, 1).endBuild()
    for (const why of ['bestKeep', 'bestKeep', 'ready']) {
      const { command, reason } = planMove(round.run)
      expect(reason.why).toBe(why)
      round = round.play(command)
    }
    expect([round.kindAt(7, 1), round.kindAt(1, 0), round.kindAt(0, 1)]).toEqual(['WALL', 'TO', 'TE'])
  })

  test('crafts onto the ingredient that has power', () => {
    const { run } = withSource().stone('TO', 7, 1).stone('DE', 1, 0).stone('PO', -7, 2).endBuild()
    expect(planMove(run).command).toMatchObject({ type: 'craft', at: hex(1, 0) })
  })

  test('buys a miner when ore is short, unless its ore planning is off', () => {
    const thirsty = campaign().barren().atWave(4).source(0, 0, 1).tower('TO', 0, 1).ore(1, 0, 50).tower('WALL', 1, 0)
    const { run } = thirsty.player({ gold: PRICES.miner })
    expect(planMove(run)).toEqual({ command: { type: 'buyMiner', at: hex(1, 0) }, reason: { why: 'moreOre' } })
    expect(planMove(run, { mazing: true, orePlanning: false }).command.type).toBe('place')
  })

  test('pours for a wave that its towers cannot hold, up to the limit', () => {
    let round = withSource().tower('TO', 1, 0).atWave(25).player({ gold: 1000 }).endBuild()
    while (round.run.phase.name === 'select') round = round.play(planMove(round.run).command)
    expect(round.run.board.pours).toHaveLength(8)
    expect(round.fight().seconds(200).battle.pourDamage).toBeGreaterThan(0.05 * 99_000)
  })

  test.each([
    ['flyers', 23, 1],
    ['a wave that its towers can hold', 4, 5],
  ])('pours nothing for %s', (_, wave, quality) => {
    const { run } = withSource().tower('TO', 1, 0, quality).atWave(wave).player({ gold: 1000 }).endBuild()
    expect(planMove(run).command.type).toBe('startWave')
  })

  test('gives the same move whatever the seed holds in store', () => {
    const { run } = withSource()
    expect(planMove({ ...run, settings: { ...run.settings, seed: 'another' } })).toEqual(planMove(run))
  })

  test('plays by commands alone, so its run replays', () => {
    const { run, recording } = playRun(campaign().run.settings, plannerBot(), 12)
    expect(run.player.totals.wavesCleared).toBe(12)
    expect(playReplay({ settings: run.settings, recording })).toMatchObject({ verdict: 'matches', run })
  })
})

test('the finished maze leaves a route on every map, at least half as long again', () => {
  for (let number = 0; number < 40; number++) {
    const { board } = campaign(`maze-${number}`).run
    const towers = blueprintOf(board).stones.map((at, id) => newTower(id, { kind: 'WALL', at }))
    expect(routeOf({ ...board, towers }).hexes.length).toBeGreaterThan(1.5 * routeOf(board).hexes.length)
  }
})
