import { execSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome']

const firstOnPath = (names: string[]) =>
  execSync(names.map((name) => `command -v ${name}`).join(' || '), { encoding: 'utf8' }).trim()

const launching = (names: string[]): LaunchOptions => ({
  executablePath: firstOnPath(names),
  // The headless shell would otherwise round each letter's width to a pixel, as few players' browsers do.
  args: ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-gpu-compositing', '--font-render-hinting=none'],
})

export const WHOLE_BROWSER = launching(WHOLE)

/** The headless shell, if it is installed: the same engine, without a window to build and draw for each test. */
export const LIGHT_BROWSER = launching(['chromium-headless-shell', ...WHOLE])
