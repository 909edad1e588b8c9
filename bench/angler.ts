import { fishingTrip, type Trip } from '../src/bot/fishingTrip'
import { SPECIES_IDS } from '../src/content/fish'
import { RODS } from '../src/content/pond'

const TRIPS = 100

function spread(values: number[], digits = 0): string {
  const sorted = [...values].sort((a, b) => a - b)
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) => sorted[Math.floor(share * sorted.length)]?.toFixed(digits))
  return `${median} (${low}–${high})`
}

function report(title: string, trips: Trip[]): void {
  const casts = trips.flatMap((trip) => trip.casts)
  const landed = casts.filter(({ end }) => end === 'landed')
  const species = trips.map(({ career }) => Object.keys(career.profile.pond.book).length)
  console.log(`\n${title}`)
  console.log(
    `  Minutes to slots 7–12: ${[0, 1, 2, 3, 4, 5].map((slot) => spread(trips.map(({ slotMinutes }) => slotMinutes[slot] ?? NaN))).join(', ')}`,
  )
  console.log(`  Casts that land a fish: ${((100 * landed.length) / casts.length).toFixed(0)}%`)
  console.log(
    `  Seconds from cast to catch: ${spread(
      landed.map(({ seconds }) => seconds),
      1,
    )}`,
  )
  console.log(
    `  Species of ${SPECIES_IDS.length}: ${spread(species)}; rods of ${RODS.length}: ${spread(trips.map(({ career }) => career.profile.pond.rod + 1))}`,
  )
}

const seeds = Array.from({ length: TRIPS }, (_, index) => `angler-${index}`)
console.log(`${TRIPS} new players who do nothing but fish. Medians, with the 10th and 90th percentiles.`)
report(
  'The normal reel',
  seeds.map((seed) => fishingTrip(seed)),
)
report(
  'The easy reel',
  seeds.map((seed) => fishingTrip(seed, true)),
)
report(
  'The normal reel in slow hands',
  seeds.map((seed) => fishingTrip(seed, false, { reaction: [0.45, 0.65], jumpy: 0.2 })),
)
