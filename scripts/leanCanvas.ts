import type { Plugin } from 'vite'

const WHOLE_CATALOGUE = 'extend(THREE)'

/**
 * Fiber's `Canvas` registers every class of three as a JSX tag, which leaves the bundler nothing to drop. This takes
 * that one call out; `src/client/scene/catalogue.ts` registers the few that are used.
 */
export const leanCanvas = (): Plugin => ({
  name: 'lean-canvas',
  apply: 'build',
  transform: {
    filter: { id: /react-three-fiber\.esm\.js$/ },
    handler(code) {
      if (!code.includes(WHOLE_CATALOGUE)) this.error(`Canvas no longer calls ${WHOLE_CATALOGUE}: revise this plugin`)
      return { code: code.replace(WHOLE_CATALOGUE, 'undefined'), map: null }
    },
  },
})
