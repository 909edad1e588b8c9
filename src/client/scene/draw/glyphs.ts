import { FULL_TURN } from '../../../lib/maths'

/** Draws in white, to be tinted later, on a square from −100 to 100. Black stays black under any tint. */
type Drawing = (pen: CanvasRenderingContext2D) => void

const HEX = 'M0-88 76-44V44L0 88-76 44V-44Z'
const SHIELD = 'M0-80 62-56C62 14 42 56 0 82-42 56-62 14-62-56Z'
const CHIP = 'M-48-84H48A42 84 0 0 1 48 84H-48A42 84 0 0 1-48-84Z'

const filled =
  (path: string, style = '#fff'): Drawing =>
  (pen) => {
    pen.fillStyle = style
    pen.fill(new Path2D(path))
  }

const stroked =
  (path: string, width: number, style = '#fff'): Drawing =>
  (pen) => {
    Object.assign(pen, { lineWidth: width, strokeStyle: style })
    pen.stroke(new Path2D(path))
  }

const layered =
  (...drawings: Drawing[]): Drawing =>
  (pen) =>
    drawings.forEach((drawing) => drawing(pen))

const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

/** A disc whose opacity runs through these values from its centre to its edge. */
const radial =
  (...opacities: number[]): Drawing =>
  (pen) => {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 96)
    opacities.forEach((opacity, i) => gradient.addColorStop(i / (opacities.length - 1), `rgba(255,255,255,${opacity})`))
    pen.fillStyle = gradient
    pen.beginPath()
    pen.arc(0, 0, 96, 0, FULL_TURN)
    pen.fill()
  }

/** A sign on a dark disc, which reads against anything. */
const badge = (sign: Drawing): Drawing => layered(stroked(circle(42), 100, '#000'), stroked(circle(84), 10), sign)

const outlined = (path: string, width: number): Drawing =>
  layered(stroked(path, width + 30, '#000'), stroked(path, width))

const solid = (path: string): Drawing => layered(stroked(path, 30, '#000'), filled(path))

const letter =
  (text: string): Drawing =>
  (pen) => {
    Object.assign(pen, { font: "800 150px 'Manrope Variable', sans-serif", textAlign: 'center', strokeStyle: '#000' })
    pen.lineWidth = 34
    pen.strokeText(text, 0, 54, 120)
    pen.fillText(text, 0, 54, 120)
  }

/** A quarter of a disc with its apex in the bottom left corner, fading outwards. */
const sector: Drawing = (pen) => {
  const gradient = pen.createRadialGradient(-90, 90, 0, -90, 90, 180)
  gradient.addColorStop(0, '#fff')
  gradient.addColorStop(0.94, '#fff4')
  gradient.addColorStop(0.985, '#fff8')
  gradient.addColorStop(1, '#fff0')
  pen.fillStyle = gradient
  pen.fill(new Path2D('M-90 90V-90A180 180 0 0 1 90 90Z'))
}

export const GLYPHS = {
  glow: radial(1, 0.62, 0.3, 0.12, 0.035, 0),
  puff: radial(1, 0.95, 0.75, 0.3, 0),
  wave: radial(0, 0, 0, 0.04, 0.1, 0.22, 0.5, 1, 0),
  spark: layered(filled('M0-94C3-10 10-3 94 0 10 3 3 10 0 94-3 10-10 3-94 0-10-3-3-10 0-94'), radial(1, 0.2, 0.04, 0)),
  disc: filled(circle(88)),
  ring: stroked(circle(82), 12),
  square: filled('M-90-90H90V90H-90Z'),
  hex: filled(HEX),
  hexOutline: stroked(HEX, 10),
  hexCursor: layered(stroked(HEX, 18, '#000a'), stroked(HEX, 9)),
  hexCorners: layered((pen) => pen.setLineDash([22, 44, 22, 0]), stroked(HEX, 11)),
  hatched: layered(stroked(HEX, 6), stroked('M-76 14 24-74M-60 53 60-53M-24 74 76-14', 9)),
  arrow: filled('M0-76 76 62 0 26-76 62Z'),
  sector,
  unlinked: badge(
    stroked('M6-30 16-40A21 21 0 0 1 42-14L30-4M-6 30-16 40A21 21 0 0 1-42 14L-30 4M-30-30-16-16M30 30 16 16', 15),
  ),
  tick: badge(stroked('M-40 2-12 32 42-30', 22)),
  star: badge(filled('M0-60 17-20 58-18 27 10 36 50 0 28-36 50-27 10-58-18-17-20Z')),
  plus: badge(stroked('M-40 0H40M0-40V40', 22)),
  cross: outlined('M-52-52 52 52M52-52-52 52', 30),
  flake: (pen) => {
    for (let arm = 0; arm < 6; arm++) {
      stroked('M0 0V-86M-18-72 0-54 18-72', 14)(pen)
      pen.rotate(FULL_TURN / 6)
    }
  },
  ripple: stroked(circle(92), 3),
  bubble: layered(
    radial(0.05, 0.05, 0.08, 0.14, 0.25, 0.6, 0),
    stroked(circle(86), 5),
    stroked('M-62-24A66 66 0 0 1-24-62', 10),
  ),
  pip: solid('M0-74 54 0 0 74-54 0Z'),
  pointer: solid('M0 80-64 4H-26V-78H26V4H64Z'),
  swerve: outlined('M-62 50C40 50-40-36 56-36M26-66 58-36 26-6', 18),
  shield: layered(stroked(SHIELD, 22, '#0009'), filled(SHIELD)),
  sights: stroked(`${circle(76)}M0-92V-62M0 92V62M-92 0H-62M92 0H62`, 5),
  sack: badge(filled('M-26-54H26L12-26C60 6 54 52 0 52S-60 6-12-26Z')),
  barred: badge(stroked(`${circle(48)}M-34 34 34-34`, 16)),
  flag: layered(outlined('M-52-74V78', 16), solid('M-52-82 84-34-52 14Z')),
  hammer: badge(layered(stroked('M-38 40 14-12', 16), filled('M-18-32 6-56 56-6 32 18Z'))),
  spirit: badge(
    layered(filled('M-42 52V-12A42 42 0 0 1 42-12V52L21 34 0 52-21 34Z'), stroked('M-17-16V-4M17-16V-4', 16, '#000')),
  ),
  torii: badge(stroked('M-50-40Q0-28 50-40M-40-8H40M-24-32-28 48M24-32 28 48', 14)),
  // Round at the ends once it is drawn twice as wide as high.
  chip: layered(filled(CHIP, '#000d'), stroked(CHIP, 7)),
  I: outlined('M0-56V56M-18-58H18M-18 58H18', 20),
  V: outlined('M-36-56 0 58 36-56M-50-58H-22M22-58H50', 20),
  '?': letter('?'),
  '%': letter('%'),
  '0': letter('0'),
  '1': letter('1'),
  '2': letter('2'),
  '3': letter('3'),
  '4': letter('4'),
  '5': letter('5'),
  '6': letter('6'),
  '7': letter('7'),
  '8': letter('8'),
  '9': letter('9'),
} satisfies Record<string, Drawing>

export const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI']

export type Glyph = keyof typeof GLYPHS

export const isGlyph = (name: string): name is Glyph => name in GLYPHS
