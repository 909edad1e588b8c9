#!/usr/bin/env node
import { existsSync } from 'node:fs'

const built = new URL('../dist/cli/main.js', import.meta.url)

if (existsSync(built)) {
  await import(built.href)
} else {
  console.error('tanabata: the game is not built. Run "npm run build", or install it without --ignore-scripts.')
  process.exitCode = 2
}
