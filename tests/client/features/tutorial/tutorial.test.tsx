import { act, screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { SCRIPT } from '../../../../src/client/features/tutorial/script'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import { address, openApp, openRun, reload, run, state } from '../../support/app'
import { pass } from '../../support/frames'
import { defended } from '../../support/games'
import { button, click, dialogsClosed, press, tap, user } from '../../support/player'
import { camera, scene } from '../../support/Scene'

const card = (): HTMLElement => screen.getByRole('region', { name: 'Tutorial', hidden: true })
const ringed = (): HTMLElement | null => document.querySelector('[data-spotlit]')
const kinds = (): string[] => scene().board.towers.map(({ kind }) => kind)

async function shown(): Promise<void> {
  await screen.findByRole('region', { name: 'Tutorial' })
  await screen.findByLabelText('island')
}

async function begin(movesMade = 0): Promise<void> {
  sessionStorage.setItem('tanabata.tutorial', String(movesMade))
  history.pushState(null, '', '#/tutorial')
  await openApp()
  await shown()
}

/** Does what is pointed at, or waits for the wave. */
async function follow(): Promise<void> {
  const [control, [at] = []] = [ringed(), scene().marks.hint]
  if (control) await user.click(control)
  else if (at) click(at.q, at.r)
  else pass(20)
  await act(() => new Promise((resolve) => setTimeout(resolve)))
}

async function finish(meddle?: () => Promise<void>): Promise<void> {
  const said = new Set<string | undefined>()
  for (let turn = 0; turn < 40 && !screen.queryByText('The shrine is safe'); turn++) {
    const { say } = document.querySelector<HTMLElement>('[data-say]')?.dataset ?? {}
    if (!said.has(say)) await meddle?.()
    said.add(say)
    await follow()
  }
  expect(screen.getByText('The shrine is safe')).toBeVisible()
}

describe('the menu', () => {
  test('leads a newcomer through the tutorial into a campaign, and then offers it no more', async () => {
    await openApp()
    expect(button('Learn to play')).toHaveAttribute('data-look', 'primary')
    expect(button('New game')).not.toHaveAttribute('data-look')
    await press('Learn to play')
    await shown()
    await finish()
    expect(state().record).toBeNull()
    await press('Start an easy campaign')
    expect(await screen.findByText(/^Guard your shrine/)).toBeVisible()
    expect([address(), run().settings.mode, run().phase.wave]).toEqual(['/game', 'campaign', 1])
    expect(localStorage.getItem('tanabata.learning')).toContain('"tutorial":"done"')
  })

  test('remembers that it was skipped, and Help starts it from the beginning', async () => {
    await begin(3)
    await press('Skip the tutorial')
    await press('Skip the tutorial', screen.getByRole('dialog'))
    await reload()
    expect(button('New game')).toHaveAttribute('data-look', 'primary')
    expect(screen.queryByText('Learn to play')).toBeNull()
    await press('How to play')
    await press('Play the tutorial')
    await shown()
    expect(kinds()).toEqual([])
  })
})

test('a run in progress, its saves and the profile are as they were', async () => {
  await openRun(defended.atWave(4))
  const kept = async () => ({ run: run(), profile: state().profile, shelf: await openSaveShelf().list() })
  const before = await kept()
  await press('Menu')
  await press('How to play')
  await press('Play the tutorial')
  await shown()
  await finish()
  expect(await kept()).toEqual(before)
  await press('Back to your run')
  await waitFor(() => expect(scene().board).toEqual(before.run.board))
})

describe('a wrong move', () => {
  test('builds nothing, and the right hex is shown', async () => {
    await begin()
    camera.reveal.mockClear()
    tap(2, 0)
    tap(2, 0)
    expect(kinds()).toEqual([])
    expect(card()).toHaveTextContent('Not there: follow the arrow.')
    expect(camera.reveal).toHaveBeenCalledWith(hex(0, 0))

    expect(card()).toHaveTextContent('To build, tap the hex under the arrow')
    expect(ringed()).toHaveTextContent('Place here')
    tap(0, 0)
    expect(kinds()).toEqual(['MINER'])
    expect(card()).not.toHaveTextContent('Not there')
  })

  test('of any kind, at every step, still leaves the way to the end', async () => {
    await begin()
    await finish(async () => {
      const before = scene().board.towers
      click(-2, 2)
      click(1, 1, { button: 'secondary' })
      if (before.length > 0) click(0, 0, { shift: true })
      await user.keyboard('uzhxm1{Delete}')
      expect(scene().board.towers).toEqual(before)
      expect(screen.queryByRole('alertdialog') ?? screen.queryByRole('dialog')).toBeNull()
    })
  })

  test('by keyboard takes the cursor to the right hex', async () => {
    await begin(1)
    await user.keyboard('{ArrowLeft}{ArrowLeft}{Enter}')
    expect(kinds()).toEqual(['MINER'])
    await user.keyboard('{Enter}')
    expect(kinds()).toEqual(['MINER', 'PO'])
  })
})

test('it counts lessons rather than waves, and has no hint to scold for', async () => {
  await begin()
  expect(button('Lesson 1/2 Build')).toBeVisible()
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull()
  await user.keyboard('h')
  expect(card()).not.toHaveTextContent('Not there')
})

test('the second lesson shows the armour that it speaks of, and starts its wave without a number', async () => {
  await begin(SCRIPT.length - 1)
  expect(screen.getByRole('img', { name: 'Physical armour' }).parentElement).toHaveTextContent('25')
  await press('Start the wave')
  expect(screen.getAllByText('Lesson 2/2')).toHaveLength(2)
})

test('a maze stone shows what it adds to the route', async () => {
  await begin(SCRIPT.findIndex(({ say }) => say === 'maze'))
  const [at] = required(scene().marks.hint)
  tap(at.q, at.r)
  expect(card()).toHaveTextContent(`Route +${required(scene().marks.preview).routeChange}`)
})

describe('a reload', () => {
  test('goes on from the same move', async () => {
    await begin()
    click(0, 0)
    await reload()
    await shown()
    expect(kinds()).toEqual(['MINER'])
    expect(card()).toHaveTextContent('A gem fires only while linked to ore')
  })

  test('at the end leads to the menu', async () => {
    await begin(SCRIPT.length - 1)
    await finish()
    await reload()
    expect(await screen.findByRole('button', { name: 'New game' })).toHaveAttribute('data-look', 'primary')
  })

  test('in a wave waits, and points at Resume', async () => {
    await begin(SCRIPT.findIndex(({ say }) => say === 'walls'))
    await follow()
    await reload()
    await shown()
    expect(ringed()).toHaveTextContent('Resume')
  })
})

test('Start over clears the board', async () => {
  await begin(5)
  await press('Menu')
  await press('Start over')
  await dialogsClosed()
  expect(kinds()).toEqual([])
  click(0, 0)
  expect(kinds()).toEqual(['MINER'])
})

test('the keeper stands aside on the islet, and no key or tap walks it', async () => {
  await begin()
  const { keeper, map } = scene().board
  expect(map.tiles).toContainEqual(keeper)
  click(0, 1, { keeper: true })
  await user.keyboard('[KeyW][KeyD][KeyA]9')
  expect([scene().board.keeper, scene().marks.keeper]).toEqual([keeper, undefined])
  expect(scene().marks.cursor?.tone).not.toBe('refused')
})

test("the wave's figures stay folded until they are asked for", async () => {
  await begin()
  expect(screen.getByText('Route to the shrine')).not.toBeVisible()
  await user.keyboard('v')
  expect(screen.getByText('Route to the shrine')).toBeVisible()
})
