import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'

const PURE_FOLDERS = ['src/{lib,content,sand,rules,profile,save,match,api,bot}/**']
const ENGINE_DEPENDENT = 'random sin cos tan asin acos atan atan2 pow exp log log2 log10 cbrt hypot'.split(' ')
const message = 'A run must give the same result in every engine. Use src/lib instead.'

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'bench/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: 'error',
    },
  },
  // The edge around a sand world keeps every index in bounds, and a check in its inner loops would cost time.
  { files: ['src/sand/**', 'src/save/sand/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['src/client/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/client/scene/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['three'],
              importNamePattern: '^(?!Shader).+Material$',
              message: "The build ships none of three's own shaders (scripts/leanScene.ts). Use ShaderMaterial.",
            },
          ],
        },
      ],
    },
  },
  {
    files: PURE_FOLDERS,
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message }],
      'no-restricted-properties': [
        'error',
        ...ENGINE_DEPENDENT.map((property) => ({ object: 'Math', property, message })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message }],
    },
  },
)
