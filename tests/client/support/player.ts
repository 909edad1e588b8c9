import { act, screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect } from 'vitest'
import type { BoardPick } from '../../../src/client/scene/contract'
import { hex } from '../../../src/lib/hex'
import { scene } from './Scene'

type Name = string | RegExp

// Which element takes the pointer is up to the style sheets, and jsdom has not loaded them.
export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 })

const inside = (container?: HTMLElement) => (container ? within(container) : screen)

export const button = (name: Name, container?: HTMLElement): HTMLElement =>
  inside(container).getByRole('button', { name })
const EARLY_ANSWER = '[data-look=danger][aria-disabled=true]'

/** A question takes no answer in its first moment. */
export const questionReady = (): Promise<void> => waitFor(() => expect(document.querySelector(EARLY_ANSWER)).toBeNull())

export async function press(name: Name, container?: HTMLElement): Promise<void> {
  if (document.querySelector(EARLY_ANSWER)) await questionReady()
  await user.click(button(name, container))
}

export const dialog = (name: Name): HTMLElement => screen.getByRole('dialog', { name })
export const dialogsClosed = (): Promise<void> => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
export const advice = (): HTMLElement => screen.getByRole('status')

/** The value beside a label, then its explanation if it has one. */
export const fact = (label: string, container: HTMLElement): string[] =>
  [...(within(container).getByText(label, { selector: 'dt' }).parentElement?.querySelectorAll('dd') ?? [])].map(
    (value) => value.textContent,
  )

export const click = (q: number, r: number, how: Partial<BoardPick> = {}): void =>
  act(() => scene().onPick?.({ at: hex(q, r), button: 'primary', touch: false, shift: false, ...how }))
export const tap = (q: number, r: number): void => click(q, r, { touch: true })
export const hover = (q: number, r: number): void => act(() => scene().onHover?.(hex(q, r)))
