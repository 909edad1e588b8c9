import { spawnSync } from 'node:child_process'
import { chromium, type Browser } from '@playwright/test'
import config from '../../playwright.config'

/** The browser tests' Chromium or, if it is installed, the headless shell, which has no windows to draw. */
export function launch(): Promise<Browser> {
  const { executablePath, args = [] } = config.use?.launchOptions ?? {}
  const shell = spawnSync('command -v chromium-headless-shell', { shell: true, encoding: 'utf8' }).stdout.trim()
  return chromium.launch({ executablePath: shell || executablePath, args: [...args, '--disable-gpu-compositing'] })
}
