import type { AppState } from '../../src/client/app/store'

declare global {
  interface Window {
    /** The page's own store first, then those of tutorials and matches. */
    stores: { getState: () => AppState }[]
  }
}

/** tsx wraps inner functions in a helper of its own, which a function sent to the page would miss. */
export const KEEP_NAMES = 'globalThis.__name = (named) => named'

/** An init script: takes the place of the Redux developer tools, to which every store reports. */
export function watchStores(): void {
  type Create = (...args: unknown[]) => Window['stores'][number]
  type Enhancer = (create: Create) => Create
  window.stores = []
  const compose =
    (...enhancers: Enhancer[]): Enhancer =>
    (create) =>
    (...args) => {
      const store = enhancers.reduceRight((inner, enhance) => enhance(inner), create)(...args)
      window.stores.push(store)
      return store
    }
  Object.assign(window, { __REDUX_DEVTOOLS_EXTENSION_COMPOSE__: () => compose })
}

/** An init script: frames tell of more time than has passed, so that a short visit sees whole waves. */
export function hurryFrames(): void {
  const HASTE = 2
  const request = window.requestAnimationFrame.bind(window)
  window.requestAnimationFrame = (callback) => request((now) => callback(now * HASTE))
}

/** An init script: the page is laid out and takes input, but spends no time on its pixels or on endless animations. */
export function paintNothing(): void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('html { opacity: 0 } *, ::before, ::after { transition: none !important }')
  document.adoptedStyleSheets = [sheet]
  addEventListener('animationstart', ({ target }) => {
    for (const animation of (target as Element).getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.pause()
    }
  })
}

/** An init script: the settings of a first visit. */
export function startWith(settings: Partial<AppState['settings']>): void {
  if (location.protocol === 'http:') localStorage['tanabata.settings'] ??= JSON.stringify(settings)
}
