import { screen, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { LUCK_STEPS } from '../../../src/content/qualities'
import { BASE_GEMS } from '../../../src/content/towers'
import { hex } from '../../../src/lib/hex'
import { goBack, openRun, run } from '../support/app'
import { pass } from '../support/frames'
import { funded, mine } from '../support/games'
import { advice, button, click, dialog, dialogsClosed, hover, press, tap, user } from '../support/player'
import { scene } from '../support/Scene'

const gold = (): HTMLElement => screen.getByRole('group', { name: 'Gold' })
const ware = (name: string): HTMLElement => screen.getByRole('listitem', { name })
const stones = (): HTMLElement => screen.getByRole('group', { name: "This round's stones" })

test('Classic has no gold and no shop, and its key says so', async () => {
  await openRun(mine)
  expect(screen.queryByRole('group', { name: 'Gold' })).toBeNull()
  expect(screen.queryByRole('button', { name: 'Shop' })).toBeNull()
  await user.keyboard('g')
  expect(screen.getByText('That works only in the campaign.')).toBeVisible()
})

test('gold comes in while the wave is still on', async () => {
  await openRun(funded.atWave(1).tower('TO', 1, 0, 5).endBuild())
  await press('Start wave 1')
  while (scene().battle?.battle.kills === 0) pass(0.25)
  expect(gold()).toHaveTextContent('1,005')
})

test('each ware that cannot be bought says why, and Back closes the shop', async () => {
  await openRun(funded.player({ gold: 210 }))
  await press('Shop')
  expect(ware('Reroll')).toHaveTextContent('Place your stones first.')
  expect(ware('Miner')).toHaveTextContent('That costs 250 gold, and you have 210.')
  expect(ware('Downgrade')).toHaveTextContent("That works only on this round's loose stones.")
  expect(within(ware('Wish')).getAllByRole('button')).toHaveLength(BASE_GEMS.length)
  await goBack()
  await dialogsClosed()
})

test('the odds are shown for this level and for the next step', async () => {
  await openRun(funded)
  await user.keyboard('g')
  const [, ...rows] = within(dialog('Shop')).getAllByRole('row')
  expect(rows.map((row) => row.textContent)).toEqual(['Level 1100%––––', `From level ${LUCK_STEPS[1]?.level}80%20%–––`])
})

test('a reroll draws the stones again, and the next one costs more', async () => {
  const selecting = funded.stone('TA', 1, 0, 5).endBuild()
  await openRun(selecting)
  await press('Shop')
  await press('Reroll the stones')
  await dialogsClosed()
  expect(run()).toEqual(selecting.play({ type: 'reroll' }).run)
  await user.keyboard('x')
  expect(gold()).toHaveTextContent('350')
  await user.keyboard('x')
  expect(screen.getByText('That costs 400 gold, and you have 350.')).toBeVisible()
  expect(gold()).toHaveTextContent('350')
})

test('a wish hangs with its chance until the next stone answers it', async () => {
  await openRun(funded)
  await press('Shop')
  await press('Opal')
  await dialogsClosed()
  expect(gold()).toHaveTextContent('800')
  expect(screen.getByText('Wish: Opal')).toBeVisible()
  expect(stones()).toHaveTextContent('40%????')
  click(1, 0)
  const granted = run().board.towers.at(-1)?.kind === 'DE'
  expect(screen.getByText(granted ? 'Your wish came true: Opal' : /^No Opal this time/)).toBeVisible()
  expect(screen.queryByText('Wish: Opal')).toBeNull()
})

describe('a downgrade', () => {
  const stonesDown = funded.stone('TA', 1, 0, 2).stone('TE', 0, 1)

  test('is offered only for stones that can go lower', async () => {
    await openRun(stonesDown)
    await press('Shop')
    expect(within(ware('Downgrade')).getAllByRole('button')).toEqual([button('Ruby II')])
    await press('Ruby II')
    await dialogsClosed()
    expect(button('Ruby I', stones())).toBeVisible()
    expect(gold()).toHaveTextContent('800')
  })

  test("leaves the stone's panel open", async () => {
    await openRun(stonesDown)
    click(1, 0)
    await press('Downgrade 200 gold')
    expect(screen.getByRole('region', { name: 'Ruby I' })).toBeVisible()
    await user.keyboard('k')
    expect(screen.getByText('There is no lower quality than that.')).toBeVisible()
  })
})

describe('a bought miner', () => {
  const walled = funded.ore(3, 0, 30).tower('WALL', 3, 0)

  test('is led to the old walls, and shows its link before it is paid for', async () => {
    await openRun(walled)
    await user.keyboard('m')
    expect(scene().marks.invited).toEqual([hex(3, 0)])
    hover(4, 0)
    expect(advice()).toHaveTextContent('A bought miner needs a wall from an earlier round.')
    hover(3, 0)
    expect(advice()).toHaveTextContent('The miner will tap 30 ore.')
    expect(scene().marks.preview?.board.links).toHaveLength(1)
    expect(gold()).toHaveTextContent('1,000')
    click(3, 0)
    expect(gold()).toHaveTextContent('750')
    expect(button('Place 5 more stones')).toBeVisible()
  })

  test('by touch, a tap only aims', async () => {
    await openRun(walled)
    await press('Shop')
    await press('Choose its wall')
    await dialogsClosed()
    tap(3, 0)
    expect(gold()).toHaveTextContent('1,000')
    await press('Buy here 250 gold')
    expect(run().board.towers.at(-1)).toMatchObject({ kind: 'MINER', at: hex(3, 0) })
  })

  test("from a wall's panel, it can still be put back", async () => {
    await openRun(walled.endBuild())
    click(3, 0)
    await press('Buy a miner 250 gold')
    expect(scene().marks.ghost).toEqual({ at: hex(3, 0), kind: 'miner' })
    await press('Cancel')
    expect(gold()).toHaveTextContent('1,000')
  })
})
