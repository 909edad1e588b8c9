import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import type { Move } from '../../../src/bot/planner/move'
import { hintText } from '../../../src/client/features/hint/hintText'
import { hex } from '../../../src/lib/hex'
import { aRun } from '../../support/aRun'
import { openRun, run } from '../support/app'
import { defended, funded } from '../support/games'
import { advice, button, press, user } from '../support/player'
import { camera, scene } from '../support/Scene'
import { gameTexts } from '../support/texts'

const oneOre = aRun().barren().ore(3, 3, 28)
const hintShown = (): Promise<HTMLElement> => screen.findByRole('button', { name: 'Do it' })

test('a hint says what and why, points at the place, and can be followed', async () => {
  await openRun(oneOre)
  await press('Hint')
  await hintShown()
  expect(advice()).toHaveTextContent('Put the miner here. It will tap 28 ore for your towers.')
  expect(scene().marks).toMatchObject({ hint: [hex(3, 3)], ghost: { at: hex(3, 3), kind: 'miner' } })
  expect(camera.reveal).toHaveBeenCalledWith(hex(3, 3))
  await press('Do it')
  expect(run().board.towers).toMatchObject([{ kind: 'MINER', at: hex(3, 3) }])
  expect(scene().marks.hint).toBeUndefined()
})

test('Escape puts a hint away and changes nothing', async () => {
  await openRun(oneOre)
  await user.keyboard('h')
  await hintShown()
  await user.keyboard('{Escape}')
  expect(button('Place 5 more stones')).toBeVisible()
  expect(run()).toEqual(oneOre.run)
})

test('there is no hint in a wave', async () => {
  await openRun(defended.startWave())
  await user.keyboard('h')
  expect(screen.getByText('The board is locked until the wave ends.')).toBeVisible()
})

const at = hex(1, 0)
const place = { type: 'place', at: hex(5, 5) } as const
const merge = { type: 'craft' as const, at, others: [hex(0, 1)] }
const keep = { type: 'toggleKeep', at } as const

test.each<[Move['command'], Move['reason'], string]>([
  [place, { why: 'coverRoute', steps: 12 }, 'Place a stone here. It has power and reaches 12 steps of the route.'],
  [place, { why: 'buildMaze', routeChange: 1 }, 'It makes the route 1 hex longer.'],
  [place, { why: 'buildMaze', routeChange: 0 }, 'It is a piece of the maze'],
  [place, { why: 'prospect' }, 'Next round its wall can take a miner'],
  [merge, { why: 'combine', gain: 0.25 }, 'Merge the pair into Ruby III. Your defence grows by about 25%.'],
  [merge, { why: 'combine', gain: 0 }, 'You lose next to nothing'],
  [
    { type: 'buyMiner', at },
    { why: 'shortenChain', gain: 0.04 },
    'Buy a miner here (250 gold). A shorter chain to your gems adds about 4%.',
  ],
  [{ type: 'buyMiner', at }, { why: 'moreOre' }, 'Your towers burn more ore than you mine.'],
  [{ type: 'downgrade', at }, { why: 'matchQuality', gain: 0.1 }, 'Downgrade Ruby II (200 gold). It then fits'],
  [{ type: 'remove', at }, { why: 'wastesOre' }, 'Remove Ruby II. It burns ore'],
  [keep, { why: 'bestKeep' }, 'Keep Ruby II. It adds the most'],
  [keep, { why: 'weakKeep' }, 'Let Ruby II go. Another stone'],
  [{ type: 'reroll' }, { why: 'poorStones' }, 'Reroll (300 gold). These stones add almost nothing.'],
  [{ type: 'wish', kind: 'DE' }, { why: 'wishIngredient' }, 'Wish for Opal (200 gold). It is the one gem'],
  [{ type: 'setPriority', at, priority: 'first' }, { why: 'stackUp' }, 'Set Ruby II to aim at “First”. Its stacks'],
  [{ type: 'endBuild' }, { why: 'noRoom' }, 'Stop building. No useful hex is left.'],
  [{ type: 'startWave' }, { why: 'ready' }, 'Start the wave. Nothing else'],
])('%j for %j is put into words', async (command, reason, words) => {
  const { t } = await gameTexts('en')
  expect(hintText(t, funded.tower('TA', 1, 0, 2).tower('TA', 0, 1, 2).run, { command, reason })).toContain(words)
})
