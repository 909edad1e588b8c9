import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { standingOf } from '../../../../src/client/features/match/standing'
import { PRICES } from '../../../../src/content/economy'
import { hex } from '../../../../src/lib/hex'
import { tableOf } from '../../../../src/match/table'
import { towerAt } from '../../../../src/rules/build/towers'
import { aLobby, aMatch } from '../../../support/aMatch'
import { button, click, hover, press, tap, user } from '../../support/player'
import { camera, scene } from '../../support/Scene'
import { shownAt, sitAt } from './seated'

const team = () => aMatch('coop', 2).cleared().atWave(4)

test('a tower’s card says whose it is, and offers nothing on a teammate’s', async () => {
  await sitAt(team().tower(0, 'TA', 0, 5).tower(1, 'NI', 5, 5))
  expect(screen.getByText('shared')).toBeVisible()
  click(0, 5)
  const own = screen.getByRole('region', { name: 'Ruby I' })
  expect(own).toHaveTextContent('Yours')
  expect(button('Remove', own)).toBeVisible()

  click(5, 5)
  const theirs = screen.getByRole('region', { name: 'Sapphire I' })
  expect(theirs).toHaveTextContent('Belongs to Hikoboshi')
  const buttons = within(theirs).getAllByRole('button')
  expect(buttons.map((each) => each.ariaLabel)).toEqual(['Details', 'Close'])
})

test('a tower that is given to the team is anyone’s, and only one’s own old tower can be given', async () => {
  const server = team().tower(0, 'TA', 0, 5).place(0, 2, 2)
  const { link } = await sitAt(server)
  click(0, 5)
  await press('Give to the team')
  link.deliver()
  expect(screen.getByRole('region', { name: 'Ruby I' })).toHaveTextContent("The team's")
  expect(towerAt(server.run(1).board, hex(0, 5))?.foreign).toBeUndefined()

  await user.keyboard('{Escape}')
  click(2, 2)
  expect(screen.getByText('Yours')).toBeVisible()
  expect(screen.queryByRole('button', { name: 'Give to the team' })).toBeNull()
})

test('a teammate’s stone lands with its effect, and leaves the aim, the selection and the tray alone', async () => {
  const server = team().tower(0, 'TA', 0, 5)
  const { heard } = await sitAt(server)
  tap(2, 2)
  server.place(1, 7, 2)
  expect(shownAt(7, 2)).toMatchObject({ owner: 1, foreign: 'stone' })
  expect(heard.run).toEqual(['placed'])
  expect(button('Place here')).toBeVisible()

  click(0, 5)
  server.place(1, 8, 2)
  expect(scene().marks.selected).toEqual(hex(0, 5))
  expect(button('Place 5 more stones')).toBeVisible()
  expect(camera.reveal).not.toHaveBeenCalled()
})

test('of two who want one hex or the last gold, the later is told why not', async () => {
  const server = team().player(0, { gold: PRICES.miner }).tower(0, 'WALL', 0, 5).tower(0, 'WALL', 5, 5)
  const { link } = await sitAt(server)
  click(2, 2)
  server.place(1, 2, 2)
  link.deliver()
  expect(shownAt(2, 2)?.owner).toBe(1)
  expect(button('Place 5 more stones')).toBeVisible()
  expect(screen.getByText('A teammate got to that hex first.')).toBeVisible()

  await user.keyboard('m')
  click(0, 5)
  expect(shownAt(0, 5)?.kind).toBe('MINER')
  server.play(1, { type: 'buyMiner', at: hex(5, 5) })
  link.deliver()
  expect(shownAt(0, 5)?.kind).toBe('WALL')
  expect(screen.getByText(/A teammate spent the gold first/)).toBeVisible()
})

test('the button, the key and a modified click ping a hex, and place nothing', async () => {
  const { link } = await sitAt(team())
  await press('Show the team a hex')
  tap(1, 2)
  click(2, 2, { modified: true })
  hover(3, 2)
  await user.keyboard('7')
  await press('Show the team a hex')
  await user.keyboard('{ArrowRight}{Enter}')
  expect(link.pinged).toEqual([hex(1, 2), hex(2, 2), hex(3, 2), hex(4, 2)])
  expect(link.getState().unanswered).toEqual([])
})

test('a teammate’s ping is drawn and heard, and the camera goes there only when asked', async () => {
  const { link, heard } = await sitAt(team())
  link.tell({ type: 'pinged', seat: 1, at: hex(15, 1) })
  expect(scene().company?.pings).toEqual([{ seat: 1, at: hex(15, 1) }])
  expect(heard.cues).toEqual(['ping'])
  expect(screen.getByText('Hikoboshi: here!')).toBeVisible()
  expect(camera.reveal).not.toHaveBeenCalled()
  await press('Show where')
  expect(camera.reveal).toHaveBeenCalledWith(hex(15, 1))
})

test('when the team loses, a bot that never fell is out with it', () => {
  const lobby = aLobby('coop', 1).ask(0, { type: 'addBot' }).ask(0, { type: 'setReady', ready: true })
  const { match, present } = lobby.ask(0, { type: 'start' }).ask(0, { type: 'surrender' })
  expect(tableOf(match, present).seats.map(standingOf)).toEqual(['out', 'out'])
})
