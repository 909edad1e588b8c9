import { createElement, use, type ComponentType, type ReactNode } from 'react'

export type Preloadable<Props> = ComponentType<Props> & { preload: () => Promise<unknown> }

/** Like `lazy`, except that a component that was preloaded shows at once, with no flash of the fallback. */
export function preloadable<Props extends object>(load: () => Promise<ComponentType<Props>>): Preloadable<Props> {
  let loading: Promise<ComponentType<Props>> | undefined

  function preload(): Promise<ComponentType<Props>> {
    // React reads a promise that is marked so without suspending.
    const marked: Promise<ComponentType<Props>> = (loading ??= load().then((value) => {
      void Object.assign(marked, { status: 'fulfilled', value })
      return value
    }))
    return marked
  }

  const Awaited = (props: Props): ReactNode => createElement(use(preload()), props)
  return Object.assign(Awaited, { preload })
}
