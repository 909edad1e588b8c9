/** Every key of the game screen, by `KeyboardEvent.code`, in groups. */
export const KEY_GROUPS = {
  build: {
    cursor: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
    jump: ['BracketLeft', 'BracketRight'],
    pick: ['Enter'],
    keep: ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5'],
    step: ['Space'],
    remove: ['Delete', 'Backspace'],
    mark: ['Shift'],
    recipes: ['KeyB'],
    link: ['KeyU'],
    priority: ['KeyJ'],
    hint: ['KeyH'],
    rewind: ['KeyZ'],
  },
  worlds: { level: ['Digit8'], walk: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], keeper: ['Digit9'] },
  gold: {
    shop: ['KeyG'],
    reroll: ['KeyX'],
    downgrade: ['KeyK'],
    miner: ['KeyM'],
    pour: ['Digit6'],
    liquid: ['Digit1', 'Digit2', 'Digit3', 'Digit4'],
  },
  look: {
    inspect: ['KeyI'],
    enemy: ['KeyN'],
    outlook: ['KeyV'],
    report: ['KeyL'],
    speed: ['KeyF'],
    pause: ['F9'],
    sound: ['F8'],
    help: ['F1', 'Slash'],
    menu: ['Escape'],
    buttons: ['Tab'],
  },
  camera: {
    camera: ['KeyC'],
    turn: ['KeyQ', 'KeyE'],
    zoom: ['KeyR', 'KeyT'],
    tilt: ['PageUp', 'PageDown'],
    view: ['KeyY', 'KeyO'],
    projection: ['KeyP'],
  },
  online: { ping: ['Digit7'] },
  practice: { conjure: ['Digit1', 'Digit2', 'Digit3', 'Digit0'], shield: ['F10'], debug: ['F3'] },
} as const

const CAPS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  BracketLeft: '[',
  BracketRight: ']',
  Slash: '/',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
}

/** What is written on a key. */
export const capOf = (code: string): string => CAPS[code] ?? code.replace(/^(Key|Digit)/, '')
