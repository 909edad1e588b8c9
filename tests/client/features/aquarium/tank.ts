import { act, screen, waitFor } from '@testing-library/react'
import { expect } from 'vitest'
import { KEYS } from '../../../../src/client/features/saves/keys'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { encodeProfile } from '../../../../src/save/profileFile'
import { anAngler } from '../../../support/anAngler'
import { openApp } from '../../support/app'
import { button, press } from '../../support/player'

/** From the menu, with a stored profile. */
export async function openTank(angler: Parameters<typeof anAngler>[0]): Promise<void> {
  await openSaveShelf().write([KEYS.profile, { text: encodeProfile(anAngler(angler)), savedAt: 1 }])
  await openApp()
  await press('Aquarium')
  await act(() => import('../../../../src/client/features/aquarium/AquariumScreen'))
  await screen.findByRole('group', { name: 'Fish' })
}

export const fishButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-fish]')]
export const places = (): string[] => fishButtons().map(({ style }) => style.transform)

export function boxOf({ style }: HTMLElement): Record<'x' | 'y' | 'width' | 'height', number> {
  const [x = NaN, y = NaN] = style.transform.match(/-?[\d.]+/g)?.map(Number) ?? []
  return { x, y, width: parseFloat(style.width), height: parseFloat(style.height) }
}

/** A button takes no press just after another. */
export async function pressWhenReady(name: string | RegExp): Promise<void> {
  await waitFor(() => expect(button(name)).toHaveAttribute('aria-disabled', 'false'))
  await press(name)
}
