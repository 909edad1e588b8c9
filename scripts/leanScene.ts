import type { Plugin } from 'vite'

const NO_HEADSET =
  '{ enabled: false, isPresenting: false, getEnvironmentBlendMode() {}, setAnimationLoop() {}, dispose() {} }'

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

/** Puts a stand-in where the renderer makes one of its parts. */
const without = (part: string, standIn: string): Plugin =>
  cut(`no-${part}`, /three\.module\.js$/, new RegExp(`new ${part}\\([^)]*\\)`), standIn)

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
  without('WebGLEnvironments', '{ get: () => null, dispose() {} }'),
  // The scene has no headset, casts no shadows, morphs nothing, shares no uniforms and draws straight to the canvas.
  without('WebXRManager', `Object.assign(new EventDispatcher(), ${NO_HEADSET})`),
  without('WebGLShadowMap', '{ enabled: false, render() {} }'),
  without('WebGLMorphtargets', 'null'),
  without('WebGLUniformsGroups', '{ dispose() {} }'),
  without('WebGLOutput', 'null'),
  // These serve three's own materials alone.
  without('WebGLMaterials', '{ refreshMaterialUniforms(_, material) { material.uniformsNeedUpdate = false } }'),
  cut(
    'no-shader-library',
    /three\.module\.js$/,
    /const ShaderLib = \{.+?ShaderLib\.physical = .+?\n\};/s,
    'const ShaderLib = {};',
  ),
  cut('no-lighting-table', /three\.module\.js$/, /= getDFGLUT\(\)/, '= null'),
]
