import { screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { encodeReplay } from '../../../../src/save/replayFile'
import { encodeSave } from '../../../../src/save/saveFile'
import { loaded } from '../../../save/games'
import { aRun } from '../../../support/aRun'
import { address, openRun, run } from '../../support/app'
import { downloadedBy } from '../../support/downloads'
import { defended, gameOf } from '../../support/games'
import { click, dialog, dialogsClosed, press, user } from '../../support/player'

const other = gameOf(aRun({ seed: 'other' }).atWave(7))
const otherText = encodeSave(other)

const slot = (name: string): Promise<HTMLElement> => screen.findByRole('listitem', { name })
const importFile = (text: string): Promise<void> =>
  user.upload(screen.getByLabelText('Import a file'), new File([text], 'save.json'))

async function openSaves(): Promise<void> {
  await press('Menu')
  await press('Saves')
}

async function saveAs(name: string): Promise<void> {
  await user.click(screen.getByLabelText('Name'))
  await user.paste(name)
  await press('Save')
}

describe('named slots', () => {
  test('loading one goes back to its moment, and keeps the run that it replaces', async () => {
    await openRun(defended)
    click(3, 3)
    await openSaves()
    await saveAs('Before')
    expect(await slot('Before')).toHaveTextContent('Classic · wave 1 · health 100')
    await importFile(otherText)
    await dialogsClosed()

    click(3, 3)
    const replaced = run()
    await openSaves()
    await press('Load', await slot('Before'))
    await dialogsClosed()
    expect(run()).toEqual(defended.place(3, 3).run)

    await openSaves()
    await press('Load', await slot('Previous run'))
    await dialogsClosed()
    expect(run()).toEqual(replaced)
  })

  test('replacing and deleting both ask first', async () => {
    const shelf = openSaveShelf()
    await shelf.write(['slot:Wave 1', { text: otherText, savedAt: 0 }])
    await openRun(defended)
    await openSaves()
    const row = await slot('Wave 1')
    await press('Save')
    expect(await shelf.read('slot:Wave 1')).toHaveProperty('text', otherText)
    await press('Replace', dialog('Replace “Wave 1”?'))
    await waitFor(() => expect(row).toHaveTextContent('wave 1'))
    await press('Delete', row)
    await press('Delete', dialog('Delete “Wave 1”?'))
    expect(await screen.findByText('No named saves yet.')).toBeVisible()
  })

  test.each(['<b>x</b>', '{{name}} $t(menu.title) $&', 'autosave'])('the name %s is only text', async (name) => {
    await openRun(defended)
    await openSaves()
    await saveAs(name)
    expect(await slot(name)).toHaveTextContent(name)
    expect(screen.getByText(`Saved as “${name}”`)).toBeVisible()
  })
})

describe('files', () => {
  test('an export holds the run as it stands', async () => {
    await openRun(defended.atWave(3))
    await openSaves()
    const { name, text } = await downloadedBy(() => press('Export to a file'))
    expect(name).toBe('tanabata-wave-3.json')
    expect(loaded(text).run).toEqual(defended.atWave(3).run)
  })

  test('a save that a Windows editor has been through still opens', async () => {
    await openRun(defended)
    await openSaves()
    await importFile(`\uFEFF${JSON.stringify(JSON.parse(otherText), null, 2).replaceAll('\n', '\r\n')}\r\n`)
    await dialogsClosed()
    expect(run()).toEqual(other.run)
  })

  test('a file that cannot be used gets a message naming the cause, and changes nothing', async () => {
    await openRun(defended)
    await openSaves()
    const stored = await openSaveShelf().list()
    const causes = {
      'The file is damaged at “run.player.health”.': otherText.replace('"health":100', '"health":-1'),
      'The file is cut short or is not JSON.': otherText.slice(0, 500),
      'The file is empty.': '',
      'The file is not a Tanabata save.': '{"name":"tanabata"}',
      'The file is from a newer version of the game (format 99).': otherText.replace('"version":1', '"version":99'),
      'The file is larger than 5 MB.': otherText.padEnd(5_000_001),
      'The file is a replay, not a save.': encodeReplay({ settings: other.run.settings, recording: other.recording }),
    }
    for (const [cause, text] of Object.entries(causes)) {
      await importFile(text)
      expect(await screen.findByText(`${cause} Nothing was changed.`)).toBeVisible()
    }
    expect([address(), run()]).toEqual(['/game/pause/saves', defended.run])
    expect(await openSaveShelf().list()).toEqual(stored)
  })
})
