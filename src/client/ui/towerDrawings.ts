import type { TowerKind } from '../../content/towers'
import type { Drawing } from './Portrait'

const PLINTH = 'M12 33h16l3 5H9z'
const DAIS = 'M7 38l3-5h20l3 5z'

export const TOWER_DRAWINGS: Record<TowerKind, Drawing> = {
  TA: {
    base: `${PLINTH}M22 15l13-8 3 5-13 8z`,
    body: 'M9 17l9-6 9 6v9l-9 6-9-6z',
    shade: 'M18 22l9-5v9l-9 6z',
    shine: 'M9 17l9-6v6z',
  },
  PA: {
    base: `${PLINTH}M19 13l12-9 2.5 3.5-12 9zM24 19l12-9 2.5 3.5-12 9z`,
    body: 'M8 17l9-6 10 6v9l-10 6-9-6z',
    shade: 'M17 22l10-5v9l-10 6z',
    shine: 'M8 17l9-6v6z',
  },
  TE: { base: PLINTH, body: 'M20 1l8 15-8 15-8-15z', shade: 'M20 1l8 15-8 15z', shine: 'M20 1l-8 15h5z' },
  PE: {
    base: PLINTH,
    body: 'M12 4l7 13-5 14-8-12zM28 4l6 15-8 12-5-14z',
    shade: 'M12 4l7 13-5 14zM28 4l6 15-8 12z',
    shine: 'M12 4L6 19l4-1zM28 4l-7 13h4z',
  },
  TO: {
    base: PLINTH,
    body: 'M12 7h16l7 8-15 16L5 15z',
    shade: 'M26 15h9L20 31zM5 15h9l6 16zM20 7l6 8H14z',
    shine: 'M12 7l2 8H5z',
  },
  PO: {
    base: PLINTH,
    body: 'M8 11l5-7 5 7v20H8zM22 16l5-7 5 7v15H22z',
    shade: 'M13 4l5 7v20h-5zM27 9l5 7v15h-5z',
    shine: 'M8 11l5-7v8zM22 16l5-7v8z',
  },
  DE: {
    base: PLINTH,
    body: 'M20 8a9 9 0 100 18 9 9 0 000-18zM3 24C0 17 33 3 37 10S6 31 3 24zm2.5-1C9 26 36 15 34.5 11 31 8 4 19 5.5 23z',
    shade: 'M28 13a9 9 0 01-13 11c8 0 12-4 13-11z',
    shine: 'M17 11a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  },
  NI: {
    base: PLINTH,
    body: 'M20 1l3.5 9L33 8.5 27 16l6 7.5-9.5-1.5L20 31l-3.5-9L7 23.5 13 16 7 8.5l9.5 1.5z',
    shade: 'M20 16l13-7.5-6 7.5zM20 16l13 7.5-9.5-1.5zM20 16v15l-3.5-9z',
    shine: 'M20 16V1l-3.5 9zM20 16L7 8.5l6 7.5z',
  },
  NU: {
    base: PLINTH,
    body: 'M20 2c4 8 10 12 10 19a10 10 0 01-20 0c0-7 6-11 10-19z',
    shade: 'M20 2c4 8 10 12 10 19a10 10 0 01-10 10c7-7 5-17 0-29z',
    shine: 'M15 16c-3 4-3 8 0 10 0-4 0-6 0-10z',
  },
  SILVER: {
    base: 'M8 38l3-5h18l3 5zM9 14l4 9 3 10h-4zM31 14l-4 9-3 10h4z',
    body: 'M20 0l4.5 22L20 33l-4.5-11z',
    shade: 'M20 0l4.5 22L20 33z',
    shine: 'M20 4l1.5 4.5L26 10l-4.5 1.5L20 16l-1.5-4.5L14 10l4.5-1.5z',
  },
  MALACHITE: {
    base: DAIS,
    body: 'M20 2l6 9-3 21h-6l-3-21zM4 13l8 3 5 16h-5l-7-10zM36 13l-8 3-5 16h5l7-10z',
    shade: 'M20 2l6 9-3 21h-3zM4 13l8 3 5 16h-3zM36 13l-1 9-7 10h-2z',
    shine: 'M20 2l-6 9 4 1z',
  },
  VOLCANO: {
    base: 'M14 14h12l11 24H3zM18 8a3 3 0 113-4 3.5 3.5 0 115 4z',
    body: 'M14 12h12l4 11-4-3-2 11-4-10-4 5-2-6-4 3z',
    shade: 'M26 14l11 24H25z',
    shine: 'M15 12h10l-5 3z',
  },
  LIGHTHOUSE: {
    base: 'M15 15h10l3 23H12zM14 7l6-6 6 6z',
    body: 'M16 7h8v8h-8zM24 10l15-6v14l-15-6zM14.2 21h11.6l.7 5h-13z',
    shade: 'M20 15h5l3 23h-8zM24 10l15-6v14l-15-6z',
    shine: 'M18 9h4v4h-4z',
  },
  JADE: {
    base: DAIS,
    body: 'M20 3a14 14 0 110 28 14 14 0 010-28zm0 9a5 5 0 100 10 5 5 0 000-10z',
    shade: 'M32 10a14 14 0 01-19 19c12 1 20-7 19-19z',
    shine: 'M9 16c0-6 5-10 10-10-5 2-8 5-10 10z',
  },
  THUNDER: {
    base: `${DAIS}M11 33l4-8h10l4 8h-4l-5-5-5 5z`,
    body: 'M20 2a13 13 0 110 26 13 13 0 010-26z',
    shade: 'M20 2a13 13 0 110 26 13 13 0 010-26zm0 3a10 10 0 100 20 10 10 0 000-20z',
    ink: 'M23 6l-9 11h5l-2 7 9-11h-5z',
  },
  BOW: {
    base: `${DAIS}M18 22h4v11h-4zM7 5l1-1 24 24-1 1z`,
    body: 'M5 3c22-3 31 7 28 28h-3C31 13 24 5 5 6zM9 26L29 6l1.5 1.5-20 20z',
    shine: 'M33 -1l1.2 3.8L38 4l-3.8 1.2L33 9l-1.2-3.8L28 4l3.8-1.2zM6 26l4-2 2 2-2 4z',
  },
  FIREWORKS: {
    base: DAIS,
    body: 'M9 30l6-15 11 4-4 14H11zM28 0l2 6 6-3-3 6 6 2-6 2 2 5-5-3-2 4-1-6-6-2 5-2-3-6 4 2z',
    shade: 'M11 24l12 5 1-3-12-5zM15 15l11 4-1 2-11-4z',
    shine: 'M29 8a2.5 2.5 0 110 5 2.5 2.5 0 010-5z',
  },
  AMBER: {
    base: `${DAIS}M9 33l3-9 5 6h6l5-6 3 9z`,
    body: 'M18 2l10 5 4 12-5 11H14L8 19l2-11z',
    shade: 'M28 7l4 12-5 11h-7l7-11z',
    shine: 'M18 2l-8 6-2 11 5-9z',
    ink: 'M19 11h2v13h-2zM19 15l-6-3v3zM21 15l6-3v3zM19 16l-5 1 1 2zM21 16l5 1-1 2z',
  },
  BELL: {
    base: 'M2 10l12-4 6-5 6 5 12 4zM6 10h3v28H6zM31 10h3v28h-3z',
    body: 'M19 10h2v2c5 0 6 4 6 9v7l2 4H11l2-4v-7c0-5 1-9 6-9z',
    shade: 'M13 20h14v1.5H13zM13 27h14v1.5H13zM22 12c4 1 5 4 5 9v7l2 4h-6z',
    shine: 'M15 19c0-3 1-5 3-5z',
  },
  MIRROR: {
    base: `${DAIS}M18 28h4v5h-4zM20 0l5 4 6 1 1 6 3 4-3 5-1 6-6 1-5 4-5-4-6-1-1-6-3-5 3-4 1-6 6-1z`,
    body: 'M20 5a10.5 10.5 0 110 21 10.5 10.5 0 010-21z',
    shade: 'M29 10a10.5 10.5 0 01-14 15c8-1 13-7 14-15z',
    shine: 'M12 17l10-10 3 1-12 12z',
  },
  ROOST: {
    base: `${DAIS}M18 24h4v9h-4zM7 21h26c-3 7-23 7-26 0z`,
    body: 'M1 5l15 6 8-3c0-7 9-7 9-2l5 2-5 1c0 9-6 12-12 12l-6-5z',
    shade: 'M24 8c0-7 9-7 9-2l5 2-5 1-1 5zM1 5l15 6-1 5z',
    shine: 'M18 17c5 1 9-1 12-4 0 5-5 8-9 7z',
    ink: 'M29 4.5a1.2 1.2 0 110 2.4 1.2 1.2 0 010-2.4z',
  },
  MINER: {
    base: 'M17 14h6l9 24h-4l-3-8H15l-3 8H8zm3 4l-3.5 9h7z',
    body: 'M20 2a10 10 0 110 20 10 10 0 010-20zm0 3a7 7 0 100 14 7 7 0 000-14zM19 4h2v16h-2zM12 11h7v2h-7zM21 11h7v2h-7z',
  },
  WALL: { body: 'M4 33l3-11 9-6 11 2 8 7 1 8-15 3z', shade: 'M27 18l8 7 1 8-15 3 2-10z', shine: 'M7 22l9-6 5 1-7 4z' },
}
