import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Worker } from 'node:worker_threads'
import { build } from 'vite'
import { expect, test, vi } from 'vitest'
import { inWorkers } from '../../src/cli/workerPool'
import { folderWith, tanabata } from './tanabata'

/** Doubles a number. Job 0 waits for the gate, and a negative one throws. */
const DOUBLER = `
  const { parentPort, workerData: gate } = require('node:worker_threads')
  parentPort.on('message', (job) => {
    if (job < 0) throw new Error('a bad job')
    if (job === 0) Atomics.wait(gate, 0, 0)
    parentPort.postMessage(job * 2)
  })`

function doublers(cores: number) {
  const gate = new Int32Array(new SharedArrayBuffer(4))
  const start = vi.fn(() => new Worker(DOUBLER, { eval: true, workerData: gate }))
  const openGate = () => {
    Atomics.store(gate, 0, 1)
    Atomics.notify(gate, 0)
  }
  const running = () => start.mock.results.filter(({ value }) => value.threadId !== -1).length
  return { cores, start, openGate, running }
}

test('a free thread takes the next job, and the results keep the order of the jobs', async () => {
  const workers = doublers(2)
  const finished: number[] = []
  const results = await inWorkers(workers, [0, 1, 2, 3], (_, job) => {
    finished.push(job)
    if (job === 3) workers.openGate()
  })
  expect({ finished, results }).toEqual({ finished: [1, 2, 3, 0], results: [0, 2, 4, 6] })
  expect(workers.running()).toBe(0)
})

test("a job's error ends every thread, of which there are no more than jobs", async () => {
  const workers = doublers(8)
  await expect(inWorkers(workers, [0, -1], () => undefined)).rejects.toThrow('a bad job')
  expect(workers.start).toHaveBeenCalledTimes(2)
  expect(workers.running()).toBe(0)
})

test('the built command prints on several cores what it prints on one', async () => {
  const outDir = folderWith({ 'package.json': '{ "type": "module" }' })
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'src/cli/main.ts', outDir, emptyOutDir: false, copyPublicDir: false },
  })
  const built = join(outDir, 'main.js')
  const args = 'simulate --seed s --mode campaign --waves 2 --runs 3 --json'.split(' ')
  const { out } = await tanabata(args)

  // Once with two threads, however many cores this computer has, and once as a user runs it.
  const start = vi.fn(() => new Worker(built))
  expect(await tanabata(args, { workers: { cores: 2, start } })).toMatchObject({ code: 0, out })
  expect(start).toHaveBeenCalledTimes(2)
  expect(await promisify(execFile)(process.execPath, [built, ...args])).toEqual({
    stdout: `${out}\n`,
    stderr: expect.stringContaining('0 to go'),
  })
})
