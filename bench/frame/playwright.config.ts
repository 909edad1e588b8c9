import { defineConfig } from '@playwright/test'
import root from '../../playwright.config'

export default defineConfig({
  ...root,
  workers: 1,
  testDir: '.',
  testMatch: '*.bench.ts',
  timeout: 900_000,
  webServer: [root.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
})
