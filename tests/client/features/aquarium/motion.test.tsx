import { act, fireEvent, render, screen } from '@testing-library/react'
import { Profiler } from 'react'
import { I18nextProvider } from 'react-i18next'
import { Provider } from 'react-redux'
import { expect, test, vi } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import AquariumScreen from '../../../../src/client/features/aquarium/AquariumScreen'
import { careerAdvanced } from '../../../../src/client/features/profile/careerActions'
import { settingsChanged } from '../../../../src/client/features/settings/settingsSlice'
import { GAME_NAMESPACES } from '../../../../src/client/platform/i18n'
import { anAngler, crucians, PIKE } from '../../../support/anAngler'
import { holdFrames, nextFrame, pass } from '../../support/frames'
import { aLoneTab } from '../../support/games'
import { button, dialogsClosed, press, user } from '../../support/player'
import { boxOf, fishButtons, openTank, places } from './tank'

/** The screen alone, under a profiler. */
async function watch(count: number) {
  holdFrames()
  const { store, i18n } = await boot({ tab: aLoneTab() })
  await i18n.loadNamespaces([...GAME_NAMESPACES, 'pond'])
  store.dispatch(careerAdvanced(anAngler({ fish: crucians(count), slots: 12 })))
  const onCommit = vi.fn()
  render(
    <Provider store={store}>
      <I18nextProvider i18n={i18n}>
        <Profiler id="tank" onRender={onCommit}>
          <AquariumScreen />
        </Profiler>
      </I18nextProvider>
    </Provider>,
  )
  return { store, onCommit }
}

function movedInASecond(): number {
  const before = places()
  pass(1)
  return places().filter((place, index) => place !== before[index]).length
}

test('twelve fish swim with no commit and no reading of the layout', async () => {
  const { onCommit } = await watch(12)
  expect(onCommit).toHaveBeenCalled()
  onCommit.mockClear()
  const reads = [
    vi.spyOn(Element.prototype, 'getBoundingClientRect'),
    vi.spyOn(Element.prototype, 'clientWidth', 'get'),
    vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get'),
  ]
  expect(movedInASecond()).toBe(12)
  for (const spy of [onCommit, ...reads]) expect(spy).not.toHaveBeenCalled()
})

test('after a resize each fish is in the same part of the tank, smaller, and inside', async () => {
  const width = vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(1400)
  const height = vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(800)
  let onResize = () => {}
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(callback: () => void) {
        onResize = callback
      }
      observe() {}
      disconnect() {}
    },
  )
  await watch(12)
  pass(5)
  const before = fishButtons().map(boxOf)
  width.mockReturnValue(300)
  height.mockReturnValue(420)
  onResize()
  for (const [index, was] of before.entries()) {
    const box = fishButtons().map(boxOf)[index] ?? was
    expect(box.width).toBeLessThan(was.width)
    expect(box.x / (300 - box.width)).toBeCloseTo(was.x / (1400 - was.width))
    expect(box.y / (420 - box.height)).toBeCloseTo(was.y / (800 - was.height))
  }
})

test('the fish keep their places when another comes', async () => {
  const { store } = await watch(3)
  pass(5)
  const before = places()
  act(() => void store.dispatch(careerAdvanced(anAngler({ fish: [PIKE, ...crucians(3)] }))))
  expect(places().slice(1)).toEqual(before)
  expect(movedInASecond()).toBe(4)
})

test('a picked fish halts while the others swim', async () => {
  await watch(3)
  await press(/300 g/)
  expect(movedInASecond()).toBe(2)
  await press('Close')
  expect(movedInASecond()).toBe(3)
})

test('they rest while the page is hidden, and do not leap when it is shown', async () => {
  await watch(3)
  pass(1)
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
  fireEvent(document, new Event('visibilitychange'))
  expect(movedInASecond()).toBe(0)
  expect(document.querySelector('[data-resting=true]')).not.toBeNull()
  const before = places()
  hidden.mockReturnValue(false)
  fireEvent(document, new Event('visibilitychange'))
  nextFrame(600)
  expect(places()).toEqual(before)
  expect(movedInASecond()).toBe(3)
})

test('with reduced motion they stay still, each in a place of its own', async () => {
  const { store } = await watch(12)
  act(() => void store.dispatch(settingsChanged({ motion: 'reduced' })))
  expect(movedInASecond()).toBe(0)
  expect(new Set(places()).size).toBe(12)
})

test('they rest under the settings, and keep their places through a change of language', async () => {
  await openTank({ fish: [PIKE, ...crucians(2)] })
  pass(5)
  const before = places()
  await press('Settings')
  await user.click(await screen.findByLabelText('Русский'))
  await screen.findByRole('dialog', { name: 'Настройки' })
  pass(1)
  await user.keyboard('{Escape}')
  await dialogsClosed()
  expect(button('Щука, Серебряный окрас, 4 кг')).toBeVisible()
  expect(places()).toEqual(before)
  expect(movedInASecond()).toBe(3)
})
