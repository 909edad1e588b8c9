import { act, render, screen } from '@testing-library/react'
import { I18nextProvider } from 'react-i18next'
import { Provider } from 'react-redux'
import { expect, test } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import { Notices } from '../../../../src/client/features/notices/Notices'
import { JournalCount } from '../../../../src/client/features/sand/journal/JournalCount'
import { JournalDialog } from '../../../../src/client/features/sand/journal/JournalDialog'
import { recordDiscoveries } from '../../../../src/client/features/sand/journal/journalThunks'
import { GAME_NAMESPACES, LANGUAGES } from '../../../../src/client/platform/i18n'
import { DISCOVERIES, type Discovery } from '../../../../src/content/reactions'
import { aLoneTab } from '../../support/games'

async function openJournal(language = 'en') {
  const { store, i18n } = await boot({ tab: aLoneTab() })
  await i18n.changeLanguage(language)
  await i18n.loadNamespaces([...GAME_NAMESPACES, 'sand'])
  render(
    <Provider store={store}>
      <I18nextProvider i18n={i18n}>
        <JournalCount />
        <JournalDialog onClose={() => undefined} />
        <Notices />
      </I18nextProvider>
    </Provider>,
  )
  return (found: readonly Discovery[]) => act(() => store.dispatch(recordDiscoveries(found)))
}

const page = (name: string): string => screen.getByLabelText(name).textContent.replaceAll('\u00a0', ' ')

test('a find turns its riddle into a formula with the figures of the tables', async () => {
  const find = await openJournal()
  expect(screen.getAllByLabelText('Not found yet')).toHaveLength(DISCOVERIES.length)
  expect(screen.getByText('What makes a kettle sing?')).toBeInTheDocument()

  find(['boiling', 'waterLava', 'kindling'])
  expect(screen.getByText(`3/${DISCOVERIES.length}`)).toBeInTheDocument()
  expect(screen.queryByText('What makes a kettle sing?')).toBeNull()
  expect(page('Boiling')).toContain('Waterabove 100 °CSteam')
  expect(page('New land')).toContain('WaterLavaSteamStone')
  expect(page('Kindling')).toContain('Woodabove 300 °CBurnsOilabove 200 °CBurns')
})

test('finds that come together share a notice, and an old one is no news', async () => {
  const find = await openJournal()
  find(['boiling'])
  expect(screen.getByText('Discovery: Boiling')).toBeInTheDocument()
  find(['boiling', 'condensing', 'thawing'])
  find(['boiling', 'condensing', 'thawing'])
  expect(screen.getByText(/^Discover/)).toHaveTextContent('Discoveries: Rain and 2 more')
})

test.each(LANGUAGES)('every page has its riddle and its words in %s', async (language) => {
  const find = await openJournal(language)
  const untranslated = /journal\.|element\.|[{}]/
  expect(screen.getByRole('dialog').textContent).not.toMatch(untranslated)
  find(DISCOVERIES)
  expect(screen.getByText(`${DISCOVERIES.length}/${DISCOVERIES.length}`)).toBeInTheDocument()
  expect(screen.getByRole('dialog').textContent).not.toMatch(untranslated)
})
