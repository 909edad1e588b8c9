import { expect, onTestFinished, test } from 'vitest'
import { Crowd, type Seen } from '../../bench/load/Crowd'
import { gained, histogramQuantile, quantile, readMetrics } from '../../bench/load/metrics'
import { CLOCKS } from '../../src/content/online'
import { Metrics } from '../../src/server/Metrics'
import { aServer } from './support/aServer'

test('a quantile of samples is by nearest rank', () => {
  expect([0.5, 0.99].map((share) => quantile([40, 100, 9, 20], share))).toEqual([20, 100])
})

test("a histogram's quantile counts only what came between two readings", async () => {
  const metrics = new Metrics()
  const read = async () => readMetrics(await metrics.text())
  metrics.commandSeconds.observe(2)
  const before = await read()
  for (const seconds of [0.011, 0.012, 0.013, 0.014, 60]) metrics.commandSeconds.observe(seconds)
  const during = gained(before, await read())
  // Rank 2.5 of the four between 10 and 20 ms; the fifth is past the last bound.
  expect(histogramQuantile(during, 'tanabata_command_seconds', 0.5)).toBeCloseTo(0.01625, 9)
  expect(histogramQuantile(during, 'tanabata_command_seconds', 0.99)).toBe(10)
  expect(histogramQuantile(during, 'tanabata_tick_lateness_seconds', 0.5)).toBeNaN()
})

test("the load test's bots play a round, see its wave out, and play on", async () => {
  const server = await aServer({ clocks: { ...CLOCKS, build: 3_600_000 } })
  const crowd = new Crowd(server.origin, { think: 0.05, speed: 4 })
  onTestFinished(() => crowd.stop())
  server.time.run()
  await crowd.growTo(1, 0)

  const seen: Seen[] = []
  const hasFoughtTwice = () => seen.push(crowd.take()) && seen.some(({ waves }) => waves.includes(2))
  await expect.poll(hasFoughtTwice, { timeout: 50_000 }).toBe(true)
  expect(seen.flatMap(({ failures }) => failures)).toEqual([])
  expect(seen.flatMap(({ waves }) => waves.filter((wave) => wave === 1))).toHaveLength(4)
  // Four players, two rounds, and at least five stones in each.
  expect(seen.flatMap(({ latencies }) => latencies).length).toBeGreaterThan(40)
})
