import { defineConfig } from '@playwright/test'
import root from '../../playwright.config'

export default defineConfig({
  ...root,
  projects: undefined,
  testDir: '.',
  testMatch: '*.bench.ts',
  timeout: 900_000,
  webServer: [root.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
})
