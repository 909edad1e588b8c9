import type { Tool } from '../tools/kit'

/** By `KeyboardEvent.code`. */
export const TOOL_KEYS: Record<Tool, string> = {
  brush: 'KeyB',
  line: 'KeyL',
  eraser: 'KeyE',
  heat: 'KeyH',
  cool: 'KeyC',
  probe: 'KeyI',
}

export const ACTION_KEYS = {
  pause: 'Space',
  step: 'KeyN',
  undo: 'KeyZ',
  clear: 'Delete',
  heatView: 'KeyT',
  zoomOut: 'Minus',
  zoomIn: 'Equal',
  fit: 'Digit0',
  scenes: 'KeyF',
  journal: 'KeyJ',
  controls: 'KeyK',
  settings: 'KeyO',
}
export type Action = keyof typeof ACTION_KEYS

/** Less, then more. */
export const SIZE_KEYS = ['BracketLeft', 'BracketRight'] as const
export const VOLTAGE_KEYS = ['Comma', 'Period'] as const

/** Which way each looks. */
export const PAN_KEYS = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] } as const

const CAPS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: '<',
  Period: '>',
  Minus: '−',
  Equal: '+',
  Escape: 'Esc',
}

/** What is printed on a key. */
export const capOf = (code: string): string => CAPS[code] ?? code.replace(/^(Key|Digit)/, '')
