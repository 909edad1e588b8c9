import react from '@vitejs/plugin-react'
import type { Rolldown } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig } from 'vitest/config'
import { leanScene } from './scripts/leanScene.ts'
import { pwa } from './scripts/pwa.ts'

/** Every script spells out the names of the files that it needs, and there are well over a hundred. */
const SHORT_NAMES: Rolldown.OutputOptions = {
  chunkFileNames: 'assets/c-[hash].js',
  assetFileNames: ({ names }) => `assets/${names[0]?.endsWith('.css') ? 'c' : '[name]'}-[hash][extname]`,
}

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  plugins: [react(), leanScene(), !isSsrBuild && mode !== 'test' && VitePWA(pwa)],
  publicDir: isSsrBuild ? false : 'public',
  build: {
    outDir: 'dist/client',
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    rolldownOptions: isSsrBuild ? {} : { output: SHORT_NAMES },
  },
  test: {
    testTimeout: 60_000,
    // The default leaves a core idle, which on two cores is half of the machine.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/client/**'],
          isolate: false,
          // Vite's module runner reads every import through a getter, which slows the inner loops tenfold.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
        },
      },
      {
        extends: true,
        test: {
          name: 'client',
          include: ['tests/client/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          isolate: false,
          setupFiles: ['tests/client/setup.ts'],
        },
      },
    ],
  },
}))
