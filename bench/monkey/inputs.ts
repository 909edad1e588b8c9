const codes = (prefix: string, characters: string): string[] => [...characters].map((each) => prefix + each)

/** By `KeyboardEvent.code`. Those that move the game on are listed more than once. */
export const KEYS = [
  ...codes('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZFHH'),
  ...codes('Digit', '0123456789'),
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Space Space Tab Tab Escape'.split(' '),
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Tab Shift+Tab Shift+Enter Shift+Delete'.split(' '),
  ...'Delete Backspace Home End PageUp PageDown BracketLeft BracketRight Comma Period Minus Equal Slash'.split(' '),
  ...'F1 F3 F9 F10 Control+KeyZ Control+KeyA'.split(' '),
]

/** None may look like what `textFaults` looks for. */
export const TEXTS = [
  'Saru',
  'K7M-3XP',
  'saru@example.org',
  ' ',
  '0',
  '-1e999',
  '__proto__',
  'constructor',
  'Орихимэ 🎋',
  '\u202Eשלום',
  '<b>{{0}} $t(menu)',
  '"\\%/#?',
  '\u200B\u0301',
  'Ш'.repeat(300),
]

/** Any of them is given to any file button, so most are of the wrong kind. */
export const FILES = [
  'save-v1.json',
  'pours-save-v1.json',
  'river-save-v1.json',
  'campaign-replay-v1.json',
  'profile-v1.json',
  'angler-profile-v1.json',
  'sand-v1.json',
  'scenario.json',
  'browser-v1.json.gz',
]
