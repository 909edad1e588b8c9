import type { FishArt } from '../art'
import { tube } from '../curves'
import { frill, paddle, sail, tail } from '../fins'
import { blossom, diamond, dot, inked, line, lit, oval, patch, placed, sparkle, star, strewn } from '../marks'

const LOACH = '32 46 6, 58 56 8, 88 56 10, 118 47 11, 146 46 11, 166 52 9, 180 58 4'

export const loach: FishArt = {
  body: tube(LOACH),
  skin: ['#98783c', '#c8a458', '#d8b870'],
  ink: '#402c14',
  finColours: ['#98703c', '#ecd098'],
  gait: 'wave',
  fins: [
    tail('36 43 28 32 18 30, 34 45 22 38 10 37, 34 48 20 48 9 49, 34 51 26 58 16 58', { rays: 11 }),
    sail('112 42 104 26 93 27, 96 47 90 42 84 40'),
    sail('72 62 68 74 58 74, 60 61 55 65 50 66'),
    sail('106 58 104 70 95 74, 99 61 94 66 90 68', { rays: 4 }),
    paddle('154 55 144 55 135 61, 154 57 150 67 140 69'),
  ],
  pattern: [
    patch(tube(LOACH, 0.45, 1), '#fcd890'),
    patch(tube(LOACH, -0.15, 0.15), '#483018', 0.85),
    patch(tube(LOACH, -1, -0.62), '#584020', 0.7),
    patch(strewn(dot, '34 36 166 64', 90, 1), '#483018', 0.65),
  ],
  trim: inked('M183 57q8-4 13-1M184 59q8 1 11 7M182 61q5 4 5 11M179 62q1 6-2 11M176 61q-2 5-7 8', '#ecc888', 0.8),
  face: 'M160 43q-7 6-4 15M183 60l-6-1',
  eyes: [[170, 50, 3.1]],
  iris: '#f8dc88',
}

const EEL = '8 56 .6, 28 40 4, 52 42 6.5, 72 62 8, 98 68 9, 120 50 9.5, 142 36 9.5, 168 39 8.5, 190 46 3'

export const eel: FishArt = {
  body: tube(EEL),
  skin: ['#386470', '#447468', '#588060'],
  ink: '#101c24',
  finColours: ['#487868', '#c8dca0'],
  gait: 'wave',
  fins: [
    frill(EEL, -6, 0.74),
    frill(EEL, 5.5, 0.54),
    paddle('159 40 150 38 143 43, 159 42 155 51 146 52', { colours: ['#688460', '#d8dca0'] }),
  ],
  pattern: [
    patch(tube(EEL, 0.1, 1), '#b8b868', 0.5),
    patch(tube(EEL, 0.42, 1), '#f8ecb8'),
    patch(tube(EEL, -0.6, -0.42), '#c8ece8', 0.5),
  ],
  face: 'M163 36q-3 4-2 9M192 47Q183 48 175 44',
  eyes: [[179, 40, 3.4]],
  iris: '#f0dc80',
}

export const lanternPuffer: FishArt = {
  body: 'M58 46C72 42 78 14 120 14C150 14 164 32 168 46Q175 48 174 52Q175 56 167 58C162 74 146 84 120 84C80 84 72 60 58 56Q55 51 58 46Z',
  skin: ['#d82c20', '#ff8c38', '#ffd880', '#ff9440'],
  ink: '#6c1810',
  finColours: ['#f05028', '#ffe0a0'],
  halo: '#ff9430',
  fins: [
    tail('62 47 50 35 36 34, 60 51 46 51 30 51, 62 55 50 67 36 68', { rays: 11, web: 0.5 }),
    sail('86 30 78 18 68 19, 76 40 70 35 63 33'),
    sail('86 70 78 82 68 81, 76 61 70 66 63 68'),
    paddle('132 56 124 48 114 49, 131 58 122 59 111 60, 132 60 126 68 116 70', { web: 0.5 }),
  ],
  pattern: [
    ...[30, 22, 14].map((radius) => patch(dot(120, 52, radius), '#fff8c8', 0.3)),
    line(
      'M70 22Q120 28 170 22M66 29Q120 37 174 29M60 37Q120 46 178 37M56 46Q120 55 178 46M56 55Q120 64 178 55M60 64Q120 73 174 64M66 72Q120 81 170 72',
      '#a83014',
      0.6,
      0.55,
    ),
    patch(placed(blossom, '98 44 11'), '#d82420', 0.9),
    lit(patch(placed(dot, '98 44 1.8, 92 28 1.4, 112 25 1.8, 130 26 1.5, 78 48 1.3'), '#fff8d0')),
    patch(placed(oval(1.4), '152 58 4'), '#ff5850', 0.55),
  ],
  trim: [
    line('M112 10c0-11 16-11 16 0', '#e8c060', 1.3),
    patch('M104 9h32v8q-16 3-32 0ZM105 81q15 3 30 0v7h-30Z', '#342030'),
    line('M104 9h32v8q-16 3-32 0ZM105 81q15 3 30 0v7h-30Z', '#e8c060', 0.8),
    line('M120 89v3l-6 6M120 92l-3 7M120 92v7M120 92l3 6', '#f04030', 1.3),
    patch(
      'M146 20l6-4-2 7ZM157 28l7-2-4 6ZM93 21l-3-6 7 3ZM158 70l5 5-8-1ZM146 79l3 6-7-4ZM95 79l-3 6 7-4Z',
      '#ffb060',
    ),
  ],
  face: 'M174 52h-6',
  eyes: [[152, 43, 7]],
  iris: '#fff4c8',
}

const RIBBON = '10 72 7, 32 58 8, 54 36 9, 80 36 10, 102 58 11, 128 66 11.5, 150 55 12.5, 170 49 11.5, 184 51 6'

export const wishRibbon: FishArt = {
  body: tube(RIBBON),
  skin: ['#f0609c', '#ffa8c4', '#fff0e8', '#fffaf0'],
  lengthwise: true,
  ink: '#58285c',
  finColours: ['#e82848', '#ff98a8'],
  halo: '#ff98d8',
  gait: 'wave',
  fins: [
    frill(RIBBON, -6.5, 0.84),
    sail('176 43 182 22 172 10 158 6, 170 43 170 26 158 16 144 16, 164 44 160 34 152 30 142 30', { rays: 4, web: -3 }),
    paddle('163 56 156 56 149 62, 164 58 162 66 155 69', { rays: 5 }),
  ],
  pattern: [
    patch(tube(RIBBON, -0.84, -0.72), '#ffffff', 0.9),
    patch(tube(RIBBON, 0.72, 0.84), '#e8b040'),
    line(
      'M136 60l9-3M138 65l9-4M141 55q3 10-2 14M142 63q4 3 8 2M120 62q5-3 4 3t-4 5M127 61q4 2 4 7M102 53l7 4M105 52q-5 9 0 10t4-3M88 42q7 0 3 4t3 5M68 29l1 9M64 32l10 1M65 37q8-3 8 1M48 40q6-5 5 0t4-2M38 50l5-3M39 46l3 7',
      '#382050',
      1.1,
      0.85,
    ),
    lit(patch(placed(star, '27 62 3.6, 16 69 2.6'), '#fffbe0')),
  ],
  trim: [
    line('M168 60C168 78 156 86 140 88M171 60C176 78 168 90 158 94', '#f84060', 0.8),
    lit(patch(placed(diamond, '138 88 3.4, 156 94 3'), '#ffe890')),
    lit(patch(placed(sparkle, '158 6 4, 144 16 3, 70 62 4, 112 30 4, 24 34 3'), '#fff4d0')),
  ],
  face: 'M168 41q-7 9 0 17M190 53q-3 2-6 1',
  eyes: [[178, 48, 4.4]],
  iris: '#c8f0ff',
}
