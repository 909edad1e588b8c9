export interface Point {
  x: number
  y: number
}

export interface Control {
  name: string
  kind: 'text' | 'slider' | 'leading' | 'plain'
}

/** What the page shows at one moment. */
export interface Sight {
  path: string
  /** Within the top dialog, if there is one. */
  controls: Control[]
  /** With the labels and tooltips. */
  text: string
  dialogs: number
  loading: boolean
  /** The run on the board, if a board is shown. */
  run?: { mode: string; world: string; phase: string; wave: number; moves: number }
}

declare global {
  interface Window {
    /** The elements of the last sight's controls. */
    sighted: HTMLElement[]
  }
}

/** Runs in the page. */
export function look(): Sight {
  const all = (selector: string, within: ParentNode = document): HTMLElement[] =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    )

  // What moves the game on: a main button, what the coach points at, a stone still to keep, a higher speed.
  const LEADING = `[data-look=primary], [data-spotlit], [data-hinted=true], [role=group] [data-coach][aria-pressed=false],
    [data-speed]:not([data-speed="4"])`

  function kindOf(element: HTMLElement): Control['kind'] {
    if (element.matches('[type=range]')) return 'slider'
    if (element.matches('textarea, input:not([type=radio], [type=checkbox])')) return 'text'
    return element.matches(LEADING) ? 'leading' : 'plain'
  }

  const dialogs = all('[role=dialog]')
  window.sighted = all('button, input, textarea, summary, [role=application], [tabindex="0"]', dialogs.at(-1)).filter(
    (element) => !element.closest('[inert], :disabled'),
  )
  const labels = all('[aria-label], [title]').flatMap((element) => [element.ariaLabel, element.title])
  const store = window.stores.at(location.hash.startsWith('#/game') ? 0 : -1)
  const { phase, record } = store?.getState() ?? {}
  const settings = record?.roundStart.settings
  return {
    path: location.hash.slice(1) || '/',
    controls: window.sighted.map((element) => ({
      name: (element.ariaLabel ?? (element.closest('label') ?? element).textContent).trim().slice(0, 40),
      kind: kindOf(element),
    })),
    text: [document.title, document.body.innerText, ...labels].join('\n'),
    dialogs: dialogs.length,
    loading: all('[role=progressbar] > svg.lucide-sparkle, [aria-busy=true]').length > 0,
    run:
      phase && settings && all('header [data-phase]').length > 0
        ? {
            mode: settings.mode,
            world: settings.world ?? 'meadow',
            phase: phase.name,
            wave: phase.wave,
            moves: record.recording.commands.length,
          }
        : undefined,
  }
}

/** Runs in the page: scrolls to a control of the last sight, and tells where a share of its width ends. */
export function reach({ index, share }: { index: number; share: number }): Point {
  const control = window.sighted[index] ?? document.body
  const element = control.matches('[type=radio], [type=checkbox]') ? (control.closest('label') ?? control) : control
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  const { left, top, width, height } = element.getBoundingClientRect()
  return { x: left + width * share, y: top + height / 2 }
}
