import { defineConfig } from '@playwright/test'
import { LIGHT_BROWSER } from './tests/e2e/browsers'

const PORT = process.env.E2E_PORT ?? '5199'
const baseURL = `http://127.0.0.1:${PORT}`

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Battles pass in real time, and while one test waits for its own, two others keep two cores busy.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    actionTimeout: 30_000,
    // Only the offline tests want the worker, which downloads the whole game.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: LIGHT_BROWSER,
  },
  webServer: {
    // Optimising PGlite's WebAssembly would cost more than it saves, and a busy machine needs longer rounds.
    command: `node --liftoff-only bin/tanabata.js serve --port ${PORT} --data test-results/data --build-time 300`,
    url: `${baseURL}/healthz`,
    // A port given by hand may have a build of one's own on it.
    reuseExistingServer: Boolean(process.env.E2E_PORT),
  },
})
