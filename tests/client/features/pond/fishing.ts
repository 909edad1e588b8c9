import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, vi } from 'vitest'
import { KEYS } from '../../../../src/client/features/saves/keys'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import type { Pond } from '../../../../src/profile/pond'
import { encodeProfile } from '../../../../src/save/profileFile'
import { anAngler } from '../../../support/anAngler'
import { openApp, state } from '../../support/app'
import { nextFrame } from '../../support/frames'

const NOON = 360_000

export async function openPond(angler: Parameters<typeof anAngler>[0] = {}): Promise<void> {
  vi.spyOn(Date, 'now').mockReturnValue(NOON)
  await openSaveShelf().write([
    KEYS.profile,
    { text: encodeProfile(anAngler({ seed: 'vega', ...angler })), savedAt: 1 },
  ])
  history.pushState(null, '', '#/pond')
  await openApp()
  await screen.findByText('Cast')
  // Unless a card lies over it, the button takes the focus as it begins to listen for keys.
  if (!pond().landed) await waitFor(() => expect(mainButton()).toHaveFocus())
}

export const pond = (): Pond => state().profile.data.pond
export const mainButton = () => document.querySelector('[data-step]') as HTMLElement
export const says = (words: string) => (): boolean => mainButton().textContent === words
export const tension = (): number => Number(document.querySelector('[role=meter]')?.getAttribute('aria-valuenow'))

export const space = (down: boolean): void =>
  void fireEvent[down ? 'keyDown' : 'keyUp'](document.activeElement ?? document.body, { code: 'Space', key: ' ' })
export const tapSpace = (): void => [true, false].forEach(space)

export function frames(count: number): void {
  for (let frame = 0; frame < count; frame++) act(() => nextFrame(0.1))
}

export function until(done: () => unknown, eachFrame?: () => void): void {
  for (let frame = 0; !done(); frame++) {
    if (frame > 600) throw new Error('Nothing came of a minute at the pond')
    eachFrame?.()
    frames(1)
  }
}

export function hook(strike = tapSpace): void {
  frames(10)
  strike()
  until(says('Hook!'))
  strike()
  until(says('Hold to reel'))
}

export function land(): void {
  hook()
  until(
    () => pond().landed,
    () => space(tension() < 50),
  )
}

export const cardReady = (): Promise<void> =>
  waitFor(() => expect(screen.getByText('Go on fishing')).toHaveAttribute('aria-disabled', 'false'))
