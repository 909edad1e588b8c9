import { screen, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { ENEMIES } from '../../../src/content/enemies'
import { MOST_POURS, POUR_HARMS, POUR_PRICES, POUR_SLOWS, type PourElement } from '../../../src/content/pours'
import { CAMPAIGN_ROSTER } from '../../../src/content/waves'
import { hex, HEX_SPACING, neighboursOf, sameHex, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { routeOf } from '../../../src/rules/map/route'
import { wavePlan } from '../../../src/rules/wavePlan'
import type { TestRun } from '../../support/aRun'
import { openRun, run, state } from '../support/app'
import { pass } from '../support/frames'
import { funded, mine } from '../support/games'
import { advice, button, click, dialogsClosed, hover, press, tap, user } from '../support/player'
import { scene } from '../support/Scene'

const { water, oil, lava } = POUR_PRICES
const poured = (built: TestRun, element: PourElement, at: Hex): TestRun => built.play({ type: 'pour', element, at })
const shelf = (): HTMLElement => screen.getByRole('listitem', { name: 'Pours' })
const tally = (): HTMLElement => screen.getByRole('list', { name: /^Pours, gold/ })
const shown = (): string[] | undefined => scene().marks.pours?.puddles.map(({ elements }) => elements.join(' '))

async function arm(built: TestRun, keys = ''): Promise<void> {
  await openRun(built)
  await user.keyboard('6')
  await screen.findByRole('group', { name: 'Pours' })
  if (keys) await user.keyboard(keys)
}

describe('buying', () => {
  test('a liquid from the shop stays in hand for several pours, until Done', async () => {
    await openRun(funded)
    expect(scene().marks.pours).toBeUndefined()
    await press('Shop')
    await press(new RegExp(`^Oil ${oil} gold Slows`), shelf())
    await dialogsClosed()
    await screen.findByRole('group', { name: 'Pours' })
    click(2, 2)
    click(3, 2)
    await press(/^Lava/)
    click(4, 2)
    expect(run().board.pours?.map(({ element }) => element)).toEqual(['oil', 'oil', 'lava'])
    expect(run().player.gold).toBe(1000 - 2 * oil - lava)
    expect(tally()).toHaveTextContent(`3 of ${MOST_POURS}${run().player.gold}`)
    await press('Done')
    click(5, 2)
    expect(run().phase.stonesPlaced).toBe(1)
  })

  test('a finger aims, keeps its aim from one liquid to the next, and confirms', async () => {
    await arm(funded)
    tap(2, 2)
    expect([shown(), run().player.gold]).toEqual([['water'], 1000])
    await press(/^Lava/)
    expect(shown()).toEqual(['lava'])
    await press(`Pour here ${lava} gold`)
    tap(3, 2)
    tap(3, 2)
    expect(run().player.gold).toBe(1000 - 2 * lava)
  })

  test('the keys choose, walk the route, pour and mop, and leave the keeps alone', async () => {
    await arm(funded.stone('TA', 1, 0).stone('TA', 2, 0).stone('TA', 3, 0).endBuild(), '2]{Enter}]{Enter}')
    const [, first, second] = routeOf(run().board).hexes
    expect(run().board.pours).toEqual([first, second].map((at) => ({ at, element: 'oil' })))
    await user.keyboard('{Delete} ')
    expect(run().board.pours).toHaveLength(1)
    expect([state().control.tool.type, run().phase.name, run().phase.chosen]).toEqual(['stone', 'select', []])
  })
})

describe('the preview', () => {
  const { hexes } = routeOf(funded.run.board)
  const [one, two, three] = [required(hexes[1]), required(hexes[2]), required(hexes[3])]

  test('shows the fire running through a slick before the lava is paid for', async () => {
    await arm(poured(poured(funded, 'oil', one), 'oil', two), '3')
    expect(shown()).toEqual(['oil', 'oil'])
    hover(three.q, three.r)
    expect(shown()).toEqual(['oil fire', 'oil fire', 'lava'])
    expect(scene().marks.pours?.faint).toEqual(three)
    expect(advice()).toHaveTextContent('Lava. Lights 2 more puddles.')
    expect(tally()).toHaveTextContent(/0% → [\d.]+%/)
  })

  test('tells the toll, and still does once the pour has landed under the mouse', async () => {
    await arm(poured(funded, 'lava', one), '2')
    const walking = HEX_SPACING / wavePlan(run()).spec.speed
    const seconds = walking / required(POUR_SLOWS.oil)
    const [health, delay] = [seconds * POUR_HARMS.fire * 100, seconds - walking].map((each) => +each.toFixed(1))
    const line = `Burning oil. Enemies that get this far lose ${health}% of their health, and ${delay} s of time in 1 crossing.`
    hover(two.q, two.r)
    expect(advice()).toHaveTextContent(line)
    click(two.q, two.r)
    expect(advice()).toHaveTextContent(line)
  })

  test('says whether quenched lava will stand as a wall', async () => {
    const [first, second, ...rest] = neighboursOf(required(funded.run.board.map.checkpoints[0])) as [Hex, Hex, ...Hex[]]
    const ringed = rest.reduce((built, { q, r }) => built.tower('WALL', q, r), funded)
    await arm(poured(poured(ringed, 'lava', first), 'lava', second))
    hover(first.q, first.r)
    expect(advice()).toHaveTextContent('Steam. A wall after the wave.')
    click(first.q, first.r)
    hover(second.q, second.r)
    expect(advice()).toHaveTextContent('Steam. The stone will crumble')
  })

  test('judges current by the stones that are kept', async () => {
    const choosing = funded.stone('TA', 1, 0).stone('TA', -1, 0).stone('TA', -2, 0).endBuild()
    await openRun(poured(choosing, 'water', hex(2, 0)))
    expect(shown()).toEqual(['water electricity'])
    click(-1, 0)
    click(-2, 0)
    expect(shown()).toEqual(['water'])
    await user.keyboard('6')
    expect(shown()).toEqual(['water'])
  })

  test('warns of a hex off the route', async () => {
    const aside = required(neighboursOf(two).find((at) => at.r < two.r && !hexes.some((step) => sameHex(step, at))))
    await arm(funded, '3')
    hover(aside.q, aside.r)
    expect(advice()).toHaveTextContent('Lava. Off the route')
  })

  test('warns of a wave that flies, in the shop too', async () => {
    await arm(funded.atWave(CAMPAIGN_ROSTER.findIndex((kind) => ENEMIES[kind].traits.includes('flying')) + 1))
    expect(advice()).toHaveTextContent('This wave flies over puddles.')
    await user.keyboard('g')
    expect(shelf()).toHaveTextContent('This wave flies over puddles.')
  })
})

describe('mopping', () => {
  const slick = poured(poured(funded, 'oil', hex(2, 2)), 'lava', hex(3, 2))

  test('shows what would go out, and gives all the gold back', async () => {
    await arm(slick, '4')
    hover(3, 2)
    expect(shown()).toEqual(['oil', 'lava'])
    expect(advice()).toHaveTextContent(`Lava. Mop it up to get ${lava} gold back.`)
    click(3, 2)
    click(2, 2, { button: 'secondary' })
    expect([run().board.pours, run().player.gold]).toEqual([undefined, 1000])
  })

  test('a tap on a puddle tells what it is and offers the mop, but not in a wave', async () => {
    await openRun(slick.endBuild())
    tap(3, 2)
    await press(`Mop up +${lava} gold`, await screen.findByRole('region', { name: 'Lava' }))
    expect(run().player.gold).toBe(1000 - oil)
    await press('Start wave 4')
    tap(2, 2)
    expect(within(screen.getByRole('region', { name: 'Oil' })).queryByRole('button', { name: /Mop/ })).toBeNull()
  })

  test('the narrator names a puddle', async () => {
    await openRun(slick)
    click(2, 2)
    await user.keyboard('{ArrowRight}')
    expect(screen.getByRole('log', { name: 'Under the cursor' })).toHaveTextContent(/^Burning oil/)
  })
})

describe('refusals', () => {
  test('a liquid that is too dear says so, and the shop stays open', async () => {
    await openRun(funded.player({ gold: water }))
    await press('Shop')
    const lavaButton = button(/^Lava/, shelf())
    expect(lavaButton).toHaveAttribute('aria-disabled', 'true')
    expect(lavaButton).toHaveAttribute('title', `That costs ${lava} gold, and you have ${water}.`)
    await user.click(lavaButton)
    expect([shelf().isConnected, state().control.tool.type]).toEqual([true, 'stone'])
  })

  test('a taken hex and the limit are told before the click', async () => {
    const rows = Array.from({ length: MOST_POURS - 1 }, (_, q) => hex(q - 4, 3))
    await arm(rows.reduce((built, at) => poured(built, 'oil', at), funded))
    tap(0, 0)
    expect(advice()).toHaveTextContent('That hex is taken.')
    expect(button(/^Pour here/)).toHaveAttribute('aria-disabled', 'true')
    click(2, 2)
    hover(3, 2)
    expect(advice()).toHaveTextContent(`A wave takes no more than ${MOST_POURS} pours.`)
    expect(scene().marks.cursor?.tone).toBe('refused')
  })

  test('Classic has no pours', async () => {
    await openRun(mine)
    await user.keyboard('6')
    expect(screen.getByText('That works only in the campaign.')).toBeVisible()
  })
})

test('the report says what pours dealt', async () => {
  await openRun(
    funded
      .player({ totals: { ...funded.run.player.totals, pours: { count: 2, damage: 70.4 } } })
      .tower('TO', 1, 0, 5)
      .endBuild(),
  )
  await press('Start wave 4')
  while (run().phase.name === 'wave') pass(5)
  await user.keyboard('l')
  expect(screen.getByText('Over the run, 2 pours dealt 70 damage.')).toBeVisible()
})

test('a hint for a weak defence shows its pour, and a click on that hex follows it', async () => {
  await openRun(funded.atWave(12).tower('TA', 1, 0).player({ gold: 150 }).endBuild())
  await user.keyboard('h')
  await screen.findByRole('button', { name: 'Do it' })
  expect(advice()).toHaveTextContent(/^Pour \w+ here \(\d+ gold\)\. The towers may not hold.* \d+% /)
  const at = required(scene().marks.pours?.faint)
  expect(scene().marks.hint).toEqual([at])
  click(at.q, at.r)
  expect(run().board.pours).toMatchObject([{ at }])
})
