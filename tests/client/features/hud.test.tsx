import { act, fireEvent, screen, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { healthTone, veinTone } from '../../../src/client/features/hud/tones'
import { aimsOffOre } from '../../../src/client/scene/board/badges'
import { hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { towerSpec } from '../../../src/rules/towerSpec'
import { aRun } from '../../support/aRun'
import { openRun, run, state } from '../support/app'
import { pass } from '../support/frames'
import { defended, funded, mine } from '../support/games'
import { advice, button, click, dialog, fact, hover, press, user } from '../support/player'
import { scene } from '../support/Scene'

const meter = (name: string): HTMLElement => screen.getByRole('meter', { name })
const stones = (): HTMLElement => screen.getByRole('group', { name: "This round's stones" })

test('the primary button puts the keeper down', async () => {
  await openRun(aRun({ mode: 'campaign', world: 'cavern' }))
  await press('Walk the keeper')
  await press('Done walking')
  expect(button('Place 5 more stones')).toBeVisible()
})

describe('the top bar', () => {
  test("its title folds and unfolds the next wave's details, and takes no step", async () => {
    await openRun(aRun())
    const details = screen.getByRole('group', { name: 'Next wave' })
    for (const open of [false, true]) {
      await press('Wave 1/10 Build')
      expect(details).toHaveProperty('open', open)
    }
    expect(button('Place 5 more stones')).toBeVisible()
  })

  test('shows the wave, the phase, health, the level and the veins', async () => {
    await openRun(aRun().atWave(4).player({ health: 40, experience: 130 }))
    expect(button('Wave 4/10 Build')).toBeVisible()
    expect(meter('Health')).toHaveValue(40)
    expect(meter('Health')).toHaveAttribute('data-tone', 'yellow')
    expect(screen.getByRole('banner')).toHaveTextContent('Level 230 / 150')
    for (const vein of ['Central vein', 'Middle vein', 'Far vein']) expect(meter(vein)).toHaveValue(100)
  })

  test('a vein is the share left over all its hexes, and one that the map lacks is left out', async () => {
    await openRun(aRun().barren().ore(0, 0, 15, 50).ore(1, 0, 5, 50))
    expect(meter('Central vein')).toHaveValue(20)
    expect(meter('Central vein')).toHaveAttribute('data-tone', 'yellow')
    expect(screen.queryByRole('meter', { name: 'Far vein' })).toBeNull()
  })

  test('health is blue above a half, yellow down to a quarter, then red', () => {
    expect([0.51, 0.5, 0.25, 0.24].map(healthTone)).toEqual(['blue', 'yellow', 'yellow', 'red'])
  })

  test('a vein is blue above 30%, yellow down to 10%, red down to 5%, then dark, then empty', () => {
    const tones = [0.31, 0.3, 0.1, 0.09, 0.05, 0.04, 0].map(veinTone)
    expect(tones).toEqual(['blue', 'yellow', 'yellow', 'red', 'red', 'dark', 'empty'])
  })

  test('health and the enemies left follow the battle', async () => {
    await openRun(aRun().barren().endBuild())
    await press('Start wave 1')
    expect(meter('5 enemies left')).toBeVisible()
    // The first sets out at 0.8 s and walks 140 hexes of 34.64 at 80 a second: it is through at 61.4 s.
    pass(62)
    expect(meter('Health')).toHaveValue(80)
    expect(meter('4 enemies left')).toBeVisible()
  })
})

test('the next wave says who comes, how many, and what they withstand', async () => {
  await openRun(aRun().atWave(6))
  const next = screen.getByLabelText('Next wave')
  expect(next).toHaveTextContent('Crane ×10')
  const labels = ['Health', 'Speed', 'Physical armour', 'Magical armour', 'If one gets through', 'Route to the shrine']
  expect(labels.map((label) => fact(label, next)[0])).toEqual([
    '240',
    '2.3 hexes/s',
    '−20',
    '80',
    '−10 health',
    '140 hexes',
  ])
  expect(next).toHaveTextContent('negative armour adds to it')
})

describe('the dock', () => {
  test('the primary button names each step of a round', async () => {
    await openRun(aRun().barren().ore(0, 0))
    expect(button('Place 5 more stones')).toBeVisible()
    for (const q of [0, 1, 2, 3]) click(q, 0)
    expect(button('Place 1 more stone')).toBeVisible()
    click(0, 1)
    expect(stones()).toHaveTextContent('MinerPeridotDiamondGarnetDiamond')
    expect(within(stones()).getByRole('button', { pressed: true })).toHaveTextContent('Miner')

    expect(button('Choose 1 stone to keep')).toHaveAttribute('aria-disabled', 'true')
    await press('Choose 1 stone to keep')
    expect(screen.getByText('Choose 1 more stone to keep first.')).toBeVisible()
    await press('Peridot', stones())
    await press('Start wave 1')
    expect(run().board.towers.map(({ kind }) => kind)).toEqual(['MINER', 'NU', 'WALL', 'WALL', 'WALL'])
    expect(button('Wave 1/10 Battle')).toBeVisible()

    pass(70)
    expect(button('Wave 2/10 Build')).toBeVisible()
    expect(button('Place 5 more stones')).toBeVisible()
  })

  test('with stones left the button says how to place one, then offers to skip them, and asks first', async () => {
    await openRun(mine.atWave(4).stone('TA', 5, 5))
    expect(within(stones()).getByRole('img', { name: 'No power' })).toBeVisible()
    await press('Place 4 more stones')
    expect(screen.getByText('Pick a hex on the board, and the stone lands there.')).toBeVisible()
    expect(screen.queryByRole('dialog')).toBeNull()
    await press('Skip 4 stones')
    expect(dialog('Stop building?')).toHaveTextContent('You have placed 1 of 5.')
    await press('Cancel')
    click(6, 5)
    await press('Place 3 more stones')
    await press('Skip 3 stones')
    await press('Skip the rest')
    expect(button('Start wave 4')).toBeVisible()
  })
})

describe('advice', () => {
  test('leads the miner to ore, and gems to the miner', async () => {
    await openRun(aRun().barren().ore(3, 3, 28))
    expect(advice()).toHaveTextContent('Your first stone is a miner: put it on blue ore.')
    hover(4, 3)
    expect(advice()).toHaveTextContent('No ore here')
    hover(3, 3)
    expect(advice()).toHaveTextContent('The miner will tap 28 ore.')
    click(3, 3)
    hover(4, 3)
    expect(advice()).toHaveTextContent('This stone will have power.')
    hover(5, 3)
    expect(advice()).toHaveTextContent('No power here')
  })

  test('warns of a miner aimed off the ore, and names the way out once it stands there', async () => {
    await openRun(aRun().barren().ore(3, 3))
    hover(3, 3)
    expect(aimsOffOre(scene().marks)).toBe(false)
    hover(0, 0)
    expect(aimsOffOre(scene().marks)).toBe(true)
    expect(screen.getByText('Route +2')).toHaveAttribute('data-longer', 'false')
    click(0, 0)
    expect(advice()).toHaveTextContent('Rewind from the menu, or put the next round’s miner on ore.')
    hover(5, 3)
    expect(aimsOffOre(scene().marks)).toBe(false)
  })

  test('warns of a keep that the new walls would cut off', async () => {
    await openRun(mine.atWave(4).stone('TA', 1, 0).stone('TE', 2, 0).stone('TO', 0, 1).endBuild())
    click(2, 0)
    click(0, 1)
    expect(advice()).toHaveTextContent('Left without power: Amethyst.')
    click(1, 0)
    click(2, 0)
    expect(advice()).toHaveTextContent('Ready.')
  })
})

describe('practice tools', () => {
  test('a free tower stays in hand and uses no stone', async () => {
    await openRun(aRun({ mode: 'practice' }))
    await press('Free tower: Lighthouse')
    click(3, 3)
    click(4, 3)
    hover(5, 3)
    await user.keyboard('3')
    expect(run().board.towers).toMatchObject([
      { kind: 'LIGHTHOUSE', at: hex(3, 3) },
      { kind: 'LIGHTHOUSE', at: hex(4, 3) },
      { kind: 'WALL', at: hex(5, 3) },
    ])
    expect(button('Place 5 more stones')).toBeVisible()
  })

  test('under the shield a wave does no harm', async () => {
    await openRun(aRun({ mode: 'practice' }).barren().endBuild())
    await press('Shield: take no damage')
    await press('Start wave 1')
    pass(70)
    expect(screen.getByText('5 got through')).toBeVisible()
    expect(meter('Health')).toHaveValue(100)
  })

  test('Classic has no such buttons, and its keys say so', async () => {
    await openRun(defended)
    expect(screen.queryByRole('group', { name: 'Practice' })).toBeNull()
    hover(3, 3)
    await user.keyboard('3')
    expect(screen.getByText('That works only in Practice.')).toBeVisible()
  })
})

test('a wave that no tower could fire at is asked about first', async () => {
  await openRun(mine.tower('TA', 5, 5).endBuild())
  await press('Start wave 1')
  expect(dialog('Start without power?')).toHaveTextContent('None of your towers has power')
  await press('Cancel')
  expect(run().phase.name).toBe('select')
  await press('Start wave 1')
  await press('Start anyway')
  expect(run().phase.name).toBe('wave')
})

test('an Opal kept as the only gem is warned of, and the wave is asked about first', async () => {
  await openRun(mine.atWave(4).stone('DE', 1, 0).stone('DE', 0, 1).stone('TA', -1, 0).endBuild())
  click(1, 0)
  click(-1, 0)
  expect(advice()).toHaveTextContent('Ready.')
  click(-1, 0)
  click(0, 1)
  expect(advice()).toHaveTextContent('An Opal does not shoot.')
  await press('Start wave 4')
  expect(dialog('Start undefended?')).toBeVisible()
  await press('Start anyway')
  expect(run().phase.name).toBe('wave')
})

test('one tower with power is enough for a wave to start at once', async () => {
  await openRun(mine.tower('TA', 5, 5).tower('TA', 1, 0).endBuild())
  await press('Start wave 1')
  expect(run().phase.name).toBe('wave')
})

test('a question opens on its safe answer, which comes last, and a double tap does not answer it', async () => {
  await openRun(aRun())
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  fireEvent.click(button('Place 5 more stones'))
  fireEvent.click(button('Skip 5 stones'))
  expect(within(dialog('Stop building?')).getAllByRole('button').at(-1)).toBe(button('Cancel'))
  expect(button('Cancel')).toHaveFocus()
  act(() => void vi.advanceTimersByTime(499))
  fireEvent.click(button('Skip the rest'))
  fireEvent.click(button('Cancel'))
  expect(dialog('Stop building?')).toHaveTextContent('You have placed 0 of 5.')
  expect(run().phase.name).toBe('build')
  act(() => void vi.advanceTimersByTime(1))
  fireEvent.click(button('Skip the rest'))
  expect(run().phase.name).toBe('select')
})

test("a boss wave's bar is the boss's health", async () => {
  await openRun(funded.tower('TO', 0, 1, 4).atWave(10).endBuild())
  await press('Start wave 10')
  expect(meter('Oni')).toHaveValue(100)
  const boss = () => state().battle.summary?.enemies[0]
  for (let second = 0; second < 90 && boss()?.health === boss()?.maxHealth; second++) pass(1)
  pass(3)
  const { health, maxHealth } = required(boss())
  expect(health).toBeLessThan(0.99 * maxHealth)
  expect(meter('Oni')).toHaveValue(Math.ceil((100 * health) / maxHealth))
})

test('a tower under the mouse is named, with its quality and its hit', async () => {
  await openRun(funded.tower('TA', 5, 0, 2))
  hover(5, 0)
  const hit = required(towerSpec({ kind: 'TA', quality: 2, stars: 0 }).attack).damage
  expect(advice()).toHaveTextContent(`Ruby II · Damage, physical: ${hit} · No power`)
})
