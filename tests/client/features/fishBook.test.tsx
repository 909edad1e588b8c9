import { render, screen, within } from '@testing-library/react'
import { I18nextProvider } from 'react-i18next'
import { Provider } from 'react-redux'
import { expect, test, vi } from 'vitest'
import { boot } from '../../../src/client/app/boot'
import { FishBookDialog } from '../../../src/client/features/fishBook/FishBookDialog'
import { careerRestored } from '../../../src/client/features/profile/careerActions'
import { SPECIES_IDS } from '../../../src/content/fish'
import type { Pond } from '../../../src/profile/pond'
import { anAngler } from '../../support/anAngler'
import { aLoneTab } from '../support/games'
import { fact, user } from '../support/player'

const PIKES: Pond['book'] = { pike: { caught: 7, best: 4.25, variants: ['silver', 'rainbow'] } }

/** A day of 12 minutes makes an hour 30 seconds long. */
async function openBook(pond: Partial<Pond>, hour = 12): Promise<void> {
  vi.spyOn(Date, 'now').mockReturnValue(hour * 30_000)
  const { store, i18n } = await boot({ tab: aLoneTab() })
  await i18n.loadNamespaces('pond')
  store.dispatch(careerRestored(anAngler(pond)))
  render(
    <Provider store={store}>
      <I18nextProvider i18n={i18n}>
        <FishBookDialog onClose={vi.fn()} />
      </I18nextProvider>
    </Provider>,
  )
  await screen.findByRole('dialog')
}

const page = (): HTMLElement => screen.getByRole('article')
const radio = (name: string | RegExp): HTMLElement => screen.getByRole('radio', { name })
const turnTo = (number: number): Promise<void> => user.click(radio(new RegExp(`^No. ${number}:`)))
const portrait = (): Element | null => page().querySelector('header svg')

test('lists every species, and opens at a caught one with its records and its fight', async () => {
  await openBook({ book: PIKES })
  expect(screen.getByText(`Species: 1/${SPECIES_IDS.length}`)).toBeVisible()
  expect(within(screen.getByRole('radiogroup', { name: 'Species' })).getAllByRole('radio')).toHaveLength(
    SPECIES_IDS.length,
  )
  expect(page()).toHaveAccessibleName('Pike')
  expect(fact('Your best', page())).toEqual(['4.25 kg', 'Range: 1 kg to 9 kg'])
  expect(fact('Caught', page())).toEqual(['7'])
  expect(fact('Per kilogram', page())).toEqual(['23 coins'])
  expect(page()).toHaveTextContent(/sunken branch.*Hunters.*Let go at the warning/)
})

test('shows only the variants that were caught', async () => {
  await openBook({ book: PIKES })
  expect(portrait()).toHaveAttribute('data-variant', 'silver')
  expect(radio('Plain colours: not caught yet')).toBeDisabled()
  expect(radio('Gold: not caught yet')).toBeDisabled()
  await user.click(radio('Rainbow'))
  expect(portrait()).toHaveAttribute('data-variant', 'rainbow')
  expect(page()).toHaveTextContent('Uncommon · Rainbow')
})

test('the arrow keys leaf on to an uncaught fish, which keeps its name and colours secret', async () => {
  await openBook({ book: PIKES })
  await turnTo(10)
  await user.keyboard('{ArrowRight}')
  expect(radio('No. 11: Not caught yet')).toBeChecked()
  expect(page()).toHaveTextContent(/^Not caught yetUncommonBites at twilight/)
  expect(screen.getByRole('dialog').innerHTML).not.toContain('Snakehead')
  expect(portrait()?.querySelector('stop')).toBeNull()
})

test('at noon, says what bites and how long the rest are to wait for', async () => {
  await openBook({})
  expect(page()).toHaveTextContent(/Bites at any time$/)
  await turnTo(2)
  expect(page()).toHaveTextContent('Now is the time')
  await turnTo(6)
  expect(page()).toHaveTextContent('Starts biting in 3 minutes')
  await turnTo(7)
  expect(page()).toHaveTextContent('Starts biting in 4 minutes')
})

test.each([
  { rod: 0, number: 4, needs: true },
  { rod: 0, number: 3, needs: false },
  { rod: 1, number: 4, needs: false },
])('with rod $rod, fish $number asks for better tackle: $needs', async ({ rod, number, needs }) => {
  await openBook({ rod })
  await turnTo(number)
  expect(page().textContent.includes('It needs a lure or a better rod.')).toBe(needs)
})
