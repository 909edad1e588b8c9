import type { Achievement, PondMeasure } from '../content/achievements'
import { SPECIES, SPECIES_IDS, type Species } from '../content/fish'
import { sum } from '../lib/maths'
import { hasRoom } from './aquarium'
import type { Career } from './profile'

type Measure = (career: Career) => number

const entries = ({ profile }: Career) => Object.values(profile.pond.book)

const speciesCaught =
  (counts: (species: Species) => boolean): Measure =>
  ({ profile }) =>
    SPECIES_IDS.filter((id) => profile.pond.book[id] && counts(SPECIES[id])).length

const MEASURES: Record<PondMeasure, Measure> = {
  catches: (career) => sum(entries(career).map(({ caught }) => caught)),
  species: speciesCaught(() => true),
  glowing: speciesCaught(({ glows }) => glows === true),
  legends: speciesCaught(({ rarity }) => rarity === 'legendary'),
  rainbows: (career) => entries(career).filter(({ variants }) => variants.includes('rainbow')).length,
  heaviest: (career) => Math.floor(Math.max(0, ...entries(career).map(({ best }) => best))),
  rods: ({ profile }) => profile.pond.rod + 1,
  residents: ({ aquarium }) => aquarium.fish.length,
  tankFull: ({ aquarium }) => Number(!hasRoom(aquarium)),
}

/** How far the pond's achievements have got. A run's are not measured here. */
export const readPond =
  (career: Career) =>
  (achievement: Achievement): number =>
    achievement.group === 'pond' ? MEASURES[achievement.measure](career) : 0
