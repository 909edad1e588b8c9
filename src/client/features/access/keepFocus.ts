const DIALOG = '[role=dialog]'
const BOARD = '[role=application]'
/** Where focus goes on a screen, when there is nowhere to return to. The first that exists wins; none spends. */
const HOMES = [BOARD, 'button[data-look=primary]:not([data-spends])', 'button']

const nameOf = (element: Element): string => element.getAttribute('aria-label') ?? element.textContent
const titleOf = (dialog: Element): string => dialog.querySelector('h2')?.textContent ?? ''
const topDialog = (): HTMLElement | undefined => [...document.querySelectorAll<HTMLElement>(DIALOG)].at(-1)
const isShown = (element: HTMLElement): boolean => element.isConnected && (element.checkVisibility?.() ?? true)

/**
 * Never lets focus fall to the body, where a keyboard or a screen reader would have to start over: not when a dialog
 * closes, a button disappears or the screen changes. Gives a function that stops.
 */
export function keepFocus(): () => void {
  let latest: HTMLElement | undefined
  let onPage: HTMLElement | undefined
  /** By dialog title. A dialog is built anew on the way back to it, so its controls are known by name. */
  const leftAt = new Map<string, string>()
  let pending: ReturnType<typeof setTimeout> | undefined

  function returnInto(dialog: Element): boolean {
    const name = leftAt.get(titleOf(dialog))
    // A question that is asked again must not open on its last yes.
    const buttons = dialog.querySelectorAll<HTMLElement>('button:not([data-look=danger][aria-disabled=true])')
    const control = [...buttons].find((button) => nameOf(button) === name)
    control?.focus()
    return control !== undefined
  }

  function note(target: unknown): void {
    if (!(target instanceof HTMLElement) || target === document.body) return
    const dialog = target.closest(DIALOG)
    const entered = dialog && !dialog.contains(latest ?? null)
    latest = target
    if (!dialog) onPage = target
    else if (entered && !target.matches('button:not([data-first-focus]), input')) returnInto(dialog)
    else if (target.matches('button') && !target.closest('header')) leftAt.set(titleOf(dialog), nameOf(target))
  }

  function restore(): void {
    pending = undefined
    const dialog = topDialog()
    if (dialog) return void (returnInto(dialog) || dialog.focus())
    // On arrival only the board is given focus; a menu is read from its top.
    const homes = (latest ? HOMES : [BOARD]).map((selector) => document.querySelector<HTMLElement>(selector))
    const target = [onPage, ...homes].find((element) => element && isShown(element))
    target?.focus({ preventScroll: true })
  }

  /** A click on plain text leaves the body focused too, but that is the player's doing. */
  const isLost = (): boolean => document.activeElement === document.body && !(latest && isShown(latest))

  /** Waits a turn, for a dialog that follows another to take the focus itself. */
  function check(): void {
    if (pending === undefined && document.activeElement === document.body) {
      pending = setTimeout(() => (isLost() ? restore() : (pending = undefined)))
    }
  }

  /** A dialog that is opened afresh starts at its top. */
  const forget = (): void => void (topDialog() ?? leftAt.clear())

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  document.addEventListener('focusin', ({ target }) => note(target), options)
  document.addEventListener('focusout', check, options)
  document.addEventListener('keydown', forget, options)
  document.addEventListener('pointerdown', forget, options)
  const observer = new MutationObserver(check)
  observer.observe(document.body, { childList: true, subtree: true })
  note(document.activeElement)
  check()

  return () => {
    listening.abort()
    observer.disconnect()
    clearTimeout(pending)
  }
}
