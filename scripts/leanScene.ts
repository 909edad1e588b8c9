import type { Plugin } from 'vite'

/** Replaces one passage of a library in the build, and stops the build if a new version no longer has it. */
const cut = (name: string, file: RegExp, passage: RegExp, replacement: string): Plugin => ({
  name,
  apply: 'build',
  transform: {
    filter: { id: file },
    handler(code) {
      if (!passage.test(code)) this.error(`${passage} is no longer there: revise this plugin`)
      return { code: code.replace(passage, replacement), map: null }
    },
  },
})

/** Takes out what keeps the bundler from dropping the unused parts of three. */
export const leanScene = (): Plugin[] => [
  // Fiber's `Canvas` registers every class as a JSX tag; `src/client/scene/catalogue.ts` registers those in use.
  cut('no-class-catalogue', /react-three-fiber\.esm\.js$/, /extend\(THREE\)/, 'undefined'),
  // The scene has its own shaders, and ESLint holds it to them. The renderer puts these two chunks into every program.
  cut(
    'no-shader-catalogue',
    /three\.module\.js$/,
    /const ShaderChunk = \{[^}]+\}/,
    'const ShaderChunk = { colorspace_pars_fragment, tonemapping_pars_fragment }',
  ),
  // Only three's own materials reflect an environment.
  cut(
    'no-environment-maps',
    /three\.module\.js$/,
    /new WebGLEnvironments\( _this \)/,
    '{ get: () => null, dispose() {} }',
  ),
]
