import react from '@vitejs/plugin-react'
import { defineConfig } from 'vitest/config'

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  publicDir: isSsrBuild ? false : 'public',
  build: { outDir: 'dist/client', chunkSizeWarningLimit: 1200 },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'rules', include: ['tests/**/*.test.ts'], exclude: ['tests/client/**'], isolate: false },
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
