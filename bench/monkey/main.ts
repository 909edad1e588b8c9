import { mkdirSync, writeFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { Option, program } from 'commander'
import { LIGHT_BROWSER } from '../../tests/e2e/browsers'
import { count } from '../balance/count'
import { scratch } from '../load/scratch'
import { serverProcess } from '../load/serverProcess'
import { runLeg } from './leg'
import { legsOf, type Plan } from './plan'
import { FOLDER } from './saveAt'
import { STARTS } from './starts'
import { Tally } from './Tally'

const options = program
  .name('npm run monkey --')
  .description('Uses the built game at random. Exits 1 on an error, a blank or frozen page, bad text or lost progress.')
  .option('--seed <text>', 'the same seed makes the same choices, as far as timing allows', 'monkey')
  .option('--actions <number>', 'in all', count, 20_000)
  .option('--leg <number>', 'actions from each start', count, 500)
  .option('--from <number>', 'the first leg, to repeat one or to go on', count, 1)
  .option('--seconds <number>', 'stop after so long, even with actions left', count)
  .addOption(new Option('--starts <names...>').choices(Object.keys(STARTS)).default(Object.keys(STARTS)))
  .option('--workers <number>', 'legs at a time', count, 2)
  .option('--port <number>', 'of a server already running on this machine', count)
  .parse()
  .opts<Plan & { workers: number; port?: number }>()

async function walk(origin: string): Promise<void> {
  const browser = await chromium.launch(LIGHT_BROWSER)
  const legs = legsOf(options)
  const tally = new Tally()
  const began = Date.now()
  let [done, found] = [0, 0]
  mkdirSync(FOLDER, { recursive: true })

  async function work(): Promise<void> {
    for (const leg of legs) {
      const outcome = await runLeg(browser, origin, leg, tally)
      const file = `${FOLDER}/leg-${leg.number}.txt`
      writeFileSync(file, outcome.trail.join('\n'))
      console.log(`Leg ${leg.number}, ${leg.name}, ${leg.device.name}, ${leg.language}: ${outcome.done} actions`)
      for (const { kind, detail } of outcome.faults) console.log(`  ${kind} (${file}): ${detail.slice(0, 400)}`)
      done += outcome.done
      found += outcome.faults.length
    }
  }

  await Promise.all(Array.from({ length: options.workers }, work))
  await browser.close()
  const seconds = Math.round((Date.now() - began) / 1000)
  console.log(`\n${tally.toString()}\n\n${found} faults in ${done} actions, in ${seconds} s`)
  if (found > 0) process.exitCode = 1
}

if (options.port) await walk(`http://127.0.0.1:${options.port}`)
else {
  const storage = await scratch(undefined)
  const server = await serverProcess({ command: 'bin/tanabata.js', storage, mostMatches: 1000 })
  await walk(server.origin).finally(() => server.stop().then(storage.remove))
}
