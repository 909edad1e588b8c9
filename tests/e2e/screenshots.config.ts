import { defineConfig } from '@playwright/test'
import e2e from '../../playwright.config'

export default defineConfig({
  ...e2e,
  // Headless Chromium draws in software, and one page takes all the cores there are.
  workers: 1,
  testDir: '.',
  testMatch: 'screenshots.ts',
  outputDir: '../../test-results',
  timeout: 600_000,
  webServer: [e2e.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
})
