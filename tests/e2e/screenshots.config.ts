import { defineConfig } from '@playwright/test'
import e2e from '../../playwright.config'

export default defineConfig({
  ...e2e,
  testDir: '.',
  testMatch: 'screenshots.ts',
  outputDir: '../../test-results',
  timeout: 600_000,
  webServer: [e2e.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
})
