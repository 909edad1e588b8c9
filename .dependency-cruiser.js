// A folder imports only from those before it.
const LAYERS = ['lib', 'content', 'sand', 'rules', 'profile', 'save', 'match', 'api', 'bot', 'client', 'server', 'cli']

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  name: `${layer}-imports-only-lower-layers`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${LAYERS.slice(index + 1).join('|')})/` },
}))

export default {
  forbidden: [
    ...layerRules,
    {
      name: 'node-knows-no-client',
      severity: 'error',
      from: { path: '^src/(server|cli)/' },
      to: { path: '^src/client/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
}
