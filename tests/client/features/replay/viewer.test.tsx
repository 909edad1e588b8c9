import { screen, waitFor, within } from '@testing-library/react'
import { afterEach, expect, test } from 'vitest'
import type { Replay } from '../../../../src/rules/replay'
import { decodeReplay, encodeReplay } from '../../../../src/save/replayFile'
import { encodeSave } from '../../../../src/save/saveFile'
import { address, openApp, reload, run, state } from '../../support/app'
import { downloadedBy } from '../../support/downloads'
import { pass } from '../../support/frames'
import { defended, gameOf } from '../../support/games'
import { dialog, fact, press, user } from '../../support/player'
import { scene } from '../../support/Scene'
import { changed, surrender, threeWaves, wrongInWave2 } from './replays'

afterEach(() => sessionStorage.clear())

async function openHistory(): Promise<void> {
  history.replaceState(null, '', '#/profile/history')
  await openApp({}, defended)
}

const upload = async (text: string): Promise<void> =>
  user.upload(await screen.findByLabelText('Open a replay file'), new File([text], 'replay.json'))

async function watch(replay: Replay): Promise<void> {
  await openHistory()
  await upload(encodeReplay(replay))
  await screen.findByLabelText('island')
}

const roundShown = (): Promise<HTMLElement> => screen.findByText('A new round')

test('a replay is shown in its own world, with its level switch, and names it', async () => {
  await watch({
    settings: { ...surrender.settings, world: 'cavern' },
    recording: { ...surrender.recording, commands: [], waves: [] },
  })
  expect(scene().board.map.terrain?.tunnels).toHaveLength(3)
  await press('Floor: Any')
  expect(scene().level).toBe(0)
  await user.keyboard('8')
  expect(scene().level).toBe(-1)
  await user.keyboard('[KeyL]')
  expect(await screen.findByText(/^Classic · Cavern · /)).toBeInTheDocument()
})

test('a replay plays to its defeat, and leaves the run in progress and the profile alone', async () => {
  await watch(surrender)
  expect(screen.queryByRole('button', { name: /^Floor:/ })).toBeNull()
  const { profile, achievements } = state()
  pass(1)
  expect(screen.getByText('Lantern ghost · 5 left')).toBeVisible()
  await user.keyboard('{ArrowUp}{ArrowUp}{ArrowUp}{ArrowUp}')
  expect(screen.getByLabelText('Speed')).toHaveTextContent('16×')
  pass(6)
  expect(fact('Enemies let through', dialog('Defeat'))).toEqual(['5'])
  expect(screen.getByText('Every wave ended exactly as recorded.')).toBeVisible()
  const { text } = await downloadedBy(() => press('Export the replay'))
  expect(decodeReplay(text)).toEqual({ replay: surrender })

  await press('Leave the replay', dialog('Defeat'))
  await waitFor(() => expect(address()).toBe('/profile/history'))
  expect(run()).toEqual(defended.run)
  expect(state()).toMatchObject({ profile, achievements })
})

test('Pause holds the scene, and Watch again starts over', async () => {
  await watch(surrender)
  pass(2)
  await press('Pause')
  pass(2)
  expect([scene().paused, scene().battle?.battle.tick]).toEqual([true, 30])
  await press('Play')
  pass(70)
  await press('Watch again')
  expect(await roundShown()).toBeVisible()
  expect(screen.getByRole('group', { name: 'Health' })).toHaveTextContent('100')
})

test('keys, buttons and the list all seek, and a reload returns to the round', async () => {
  await watch(threeWaves)
  await user.keyboard('{End}')
  await roundShown()
  expect(screen.getByRole('heading')).toHaveTextContent('Wave 3/3')
  await press('Waves')
  await press('Watch from wave 1')
  await press('Next wave')
  await waitFor(() => expect(address()).toBe('/replay/file/2'))

  await reload()
  await roundShown()
  expect(screen.getByRole('heading')).toHaveTextContent('Wave 2/3')
})

test('a replay that does not match says in which wave', async () => {
  await watch(wrongInWave2)
  await user.keyboard('{End}')
  expect(await screen.findByText(/^Wave 2 ended differently from its record/)).toBeVisible()
})

test('a replay from other rules says so, and shows its waves instead of playing', async () => {
  await openHistory()
  await upload(encodeReplay(changed(surrender, { rules: 0 })))
  const shown = await screen.findByRole('dialog', { name: 'A replay from other rules' })
  expect(
    within(shown)
      .getAllByRole('cell')
      .map((cell) => cell.textContent),
  ).toEqual(['0', '5', '0', '0'])
  expect(screen.queryByLabelText('island')).toBeNull()
})

test('a file that cannot be watched gets a message naming the cause', async () => {
  await openHistory()
  const text = encodeReplay(surrender)
  const causes = {
    'The file is a save, not a replay.': encodeSave(gameOf(defended)),
    'The file is not a replay from Tanabata.': '{}',
    'The file is cut short or is not JSON.': text.slice(0, 50),
    'The file is damaged at “settings.mode”.': text.replace('classic', 'chess'),
    'The file is larger than 5 MB.': text.padEnd(5_000_001),
  }
  for (const [cause, file] of Object.entries(causes)) {
    await upload(file)
    expect(await screen.findByText(`${cause} Nothing was changed.`)).toBeVisible()
  }
  expect(address()).toBe('/profile/history')
})

test.each(['present', 'file', 'run-gone'])('the address of a %s replay that is not there says so', async (source) => {
  history.replaceState(null, '', `#/replay/${source}/1`)
  await openApp()
  expect(await screen.findByText('No such replay')).toBeVisible()
  await press('Leave the replay')
  expect(address()).toBe('/')
})
