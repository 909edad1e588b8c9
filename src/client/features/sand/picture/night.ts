import { scramble } from '../../../../lib/hash'

type Pen = CanvasRenderingContext2D

const SKY = ['#0b0e2e', '#171850', '#2f2168', '#5a3178']
const RIVER_TINTS = ['120 140 255', '190 130 255', '110 200 255']
const STAR_TINTS = ['255 255 255', '190 210 255', '255 226 190']
/** Its multiples spread evenly, so the Milky Way has no gaps. */
const GOLDEN = 0.618034
const RIDGES = [
  { rise: 0.3, colour: 'rgb(40 30 98 / 0.5)' },
  { rise: 0.17, colour: 'rgb(27 22 78 / 0.55)' },
]

/** From 0 to 1, and the same every night. */
const luck = (index: number, purpose: number): number => scramble(index * 16 + purpose + 1) / 2 ** 32

function mist(pen: Pen, x: number, y: number, radius: number, tint: string | undefined, strength: number): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius)
  for (const share of [0, 0.25, 0.5, 0.75, 1])
    fade.addColorStop(share, `rgb(${tint} / ${strength * (1 - share * share) ** 3})`)
  pen.fillStyle = fade
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius)
}

function paintHeavens(pen: Pen, width: number, height: number): void {
  const size = Math.sqrt(width * height)
  const inRiver = (index: number, breadth: number): [number, number] => [
    width * ((index * GOLDEN) % 1),
    height * (0.72 - 0.75 * ((index * GOLDEN) % 1)) + size * breadth * (luck(index, 1) + luck(index, 2) - 1),
  ]
  for (let cloud = 0; cloud < 90; cloud++)
    mist(pen, ...inRiver(cloud, 0.09), size * (0.05 + 0.13 * luck(cloud, 3)), RIVER_TINTS[cloud % 3], 0.032)

  for (let star = 0; star < 1400; star++) {
    const [x, y] = star % 2 ? inRiver(star, 0.14) : [width * luck(star, 4), height * luck(star, 5)]
    const brightness = luck(star, 6) ** 5
    const radius = Math.max(size / 1100, 0.6) * (0.55 + 0.8 * brightness)
    if (brightness > 0.9) mist(pen, x, y, 8 * radius, STAR_TINTS[star % 3], 0.16)
    pen.fillStyle = `rgb(${STAR_TINTS[star % 3]} / ${(0.35 + 0.65 * brightness) * (1 - y / height)})`
    pen.beginPath()
    pen.arc(x, y, radius, 0, 2 * Math.PI)
    pen.fill()
  }
}

/** Faint and smooth, so that nobody takes them for matter. */
function paintRidges(pen: Pen, width: number, height: number): void {
  const size = Math.min(width, height)
  RIDGES.forEach(({ rise, colour }, index) => {
    pen.fillStyle = colour
    pen.beginPath()
    pen.moveTo(0, height)
    for (let x = 0; x <= width + 4; x += 4) {
      const along = x / size + 2.4 * index
      const crest = 0.22 * Math.sin(4.1 * along) - 0.2 * Math.abs(Math.sin(5.3 * along)) + 0.03 * Math.sin(31 * along)
      pen.lineTo(x, height - size * rise * (1 + crest))
    }
    pen.lineTo(width + 4, height)
    pen.fill()
  })
}

/** The festival's sky, which lies behind every world. */
export function paintNight(pen: Pen, width: number, height: number): void {
  const dusk = pen.createLinearGradient(0, 0, 0, height)
  SKY.forEach((colour, index) => dusk.addColorStop(index / (SKY.length - 1), colour))
  pen.fillStyle = dusk
  pen.fillRect(0, 0, width, height)
  paintHeavens(pen, width, height)
  paintRidges(pen, width, height)
}

/** A canvas off the page. It is kept in main memory, since its pixels are about to be copied. */
export function sheet(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('The browser gave no 2D canvas')
  return pen
}
