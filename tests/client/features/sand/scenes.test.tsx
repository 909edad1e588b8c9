import { readFileSync } from 'node:fs'
import { screen, waitFor, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { MOST_NAMED_SCENES } from '../../../../src/client/features/sand/scenes/sceneShelf'
import { sceneProblemText } from '../../../../src/client/features/sand/scenes/wording'
import { problemText } from '../../../../src/client/features/notices/wording'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { exampleScene } from '../../../../src/sand/examples/examples'
import { edited } from '../../../save/edits'
import { downloadedBy } from '../../support/downloads'
import { dialog, dialogsClosed, press, user } from '../../support/player'
import { gameTexts } from '../../support/texts'
import { countOf, frames, key, openEmptySandbox, sandHost } from './sandbox'

const workshop = readFileSync('tests/fixtures/sand-v1.json', 'utf8')
const row = (name: string): Promise<HTMLElement> => screen.findByRole('listitem', { name })
const importFile = (text: string): Promise<void> =>
  user.upload(screen.getByLabelText('Import a file'), new File([text], 'scene.json'))

async function openScenes(): Promise<void> {
  await press('Scenes')
  await screen.findByText(/of 30 kept/)
}

async function saveAs(name: string): Promise<void> {
  await user.clear(screen.getByLabelText('Name'))
  await user.paste(name)
  await press('Save')
}

test('an example, a file and an empty scene open, and each can be undone', async () => {
  await openEmptySandbox()
  await openScenes()
  await press('Hourglass')
  await dialogsClosed()
  const hourglass = exampleScene('hourglass', 160, 150)
  expect(sandHost().scene().cells).toEqual(hourglass.cells)

  await openScenes()
  await importFile(workshop)
  await dialogsClosed()
  await openScenes()
  await press('Empty scene')
  await dialogsClosed()
  expect([sandHost().scene().width, countOf('wood')]).toEqual([160, 0])

  await frames(2)
  key('KeyZ', { ctrlKey: true })
  await waitFor(() => expect(countOf('wood')).toBe(5))
})

test('a scene is saved under a name that is only text, exported, replaced, opened and deleted', async () => {
  const name = '<b>../{{name}}</b> $t(title) я'
  await openSaveShelf().write([`sand-scene:${name}`, { text: workshop, savedAt: 0 }])
  await openEmptySandbox()
  await openScenes()
  const kept = await row(name)
  expect(await downloadedBy(() => press('Export to a file', kept))).toEqual({
    name: 'tanabata-sand-b-name-b-t-title-я.json',
    text: workshop,
  })
  await saveAs('Blank')
  await row('Blank')
  await press('Load', kept)
  await dialogsClosed()
  expect(countOf('wood')).toBe(5)

  await openScenes()
  await saveAs('Blank')
  await press('Replace', dialog('Replace “Blank”?'))
  await waitFor(async () =>
    expect((await openSaveShelf().read('sand-scene:Blank'))?.text).toBe(edited(workshop, { name: 'Blank' })),
  )
  await press('Delete', await row(name))
  await press('Delete', dialog(`Delete “${name}”?`))
  await screen.findByText(/^1 of 30 kept/)
  expect(await openSaveShelf().read(`sand-scene:${name}`)).toBeUndefined()
})

test('with every place taken, a new name is refused', async () => {
  for (let index = 0; index < MOST_NAMED_SCENES; index++)
    await openSaveShelf().write([`sand-scene:${index}`, { text: workshop, savedAt: index }])
  await openEmptySandbox()
  await openScenes()
  await screen.findByText(/^30 of 30 kept/)
  await user.type(screen.getByLabelText('Name'), 'One more{Enter}')
  await screen.findByText(/^All 30 places are taken/)
  expect(await openSaveShelf().read('sand-scene:One more')).toBeUndefined()
})

test('a file that cannot be used gets a message naming the cause, and the scene stays', async () => {
  await openEmptySandbox()
  await openScenes()
  const before = sandHost().file('')
  for (const [text, cause] of [
    [edited(workshop, { width: 2000 }), 'The scene is 2000×10, and the limit is 1024×1024.'],
    [edited(workshop, { 'elements.1': 42 }), 'The file has an unknown element, id 42, at “elements[1]”.'],
    [
      edited(workshop, { height: 11 }),
      'The file is damaged: the cells in “elements” add up to 160, and the scene has 176.',
    ],
    [workshop.slice(0, 300), 'The file is cut short or is not JSON.'],
    [readFileSync('tests/fixtures/save-v1.json', 'utf8'), 'The file is a save, not a sandbox scene.'],
  ]) {
    await importFile(text)
    await within(dialog('Scenes')).findByText(`${cause} Nothing was changed.`)
  }
  expect(sandHost().file('')).toBe(before)
})

test('in full storage saving says so, and export still works', async () => {
  await openEmptySandbox()
  await openScenes()
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  await press('Save')
  await screen.findByText(/storage is full, so the scene is not being saved/)
  expect(await downloadedBy(() => press('Export this scene'))).toEqual({
    name: 'tanabata-sand.json',
    text: sandHost().file(''),
  })
})

test('the limit named is the scenes’ own, and a scene offered as a save is told where to go', async () => {
  const texts = await gameTexts('ru')
  expect(sceneProblemText(texts.t, { code: 'tooLarge' })).toBe('Файл больше 35 МБ.')
  expect(problemText(texts.t, { code: 'tooLarge' })).toBe('Файл больше 5 МБ.')
  expect(problemText(texts.t, { code: 'wrongKind', found: 'sand' })).toContain('сцена песочницы')
})
