import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'

/** Closest below 100 ms, within which a command should be answered. */
const SECONDS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10]

// The process has one set of these, however many servers it starts.
const ofProcess = new Registry()
collectDefaultMetrics({ register: ofProcess })

/** What `/metrics` tells Prometheus. No label holds a code, a name or an address. */
export class Metrics {
  private readonly registry = Registry.merge([ofProcess])
  readonly contentType = this.registry.contentType

  readonly rooms = new Gauge(this.named('rooms', 'Open rooms'))
  readonly connections = new Gauge(this.named('connections', 'Connected players'))
  readonly finished = new Counter({ ...this.named('matches_total', 'Finished matches'), labelNames: ['ending'] })
  readonly refusals = new Counter({ ...this.named('refusals_total', 'Refusals'), labelNames: ['code'] })
  readonly failedWrites = new Counter(this.named('failed_writes_total', 'Writes that the database refused'))
  readonly commandSeconds = new Histogram({
    ...this.named('command_seconds', "From a request's arrival to its answer"),
    buckets: SECONDS,
  })
  readonly lateSeconds = new Histogram({
    ...this.named('tick_lateness_seconds', "How much later than planned a match's time passed"),
    buckets: SECONDS,
  })

  text(): Promise<string> {
    return this.registry.metrics()
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `tanabata_${name}`, help, registers: [this.registry] }
  }
}
