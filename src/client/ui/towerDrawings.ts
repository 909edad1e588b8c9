import type { TowerKind } from '../../content/towers'
import type { Drawing } from './Portrait'

/** The parts that are not of the gem's own colour, painted over it in this order. */
export const TRIMS = {
  timber: '#8a6248',
  moss: '#5a9664',
  cloud: '#7c74bc',
  slate: '#4a5688',
  red: '#f0482e',
  ink: '#2a1c48',
  brass: '#e6b455',
  paper: '#fff4dc',
}

const SETTING = 'M15 30h10l-2 2 3 2H14l3-2z'
const beads = (...centres: string[]): string => centres.map((at) => `M${at}m-2 0a2 2 0 104 0 2 2 0 10-4 0`).join('')

/** Each is the board's model seen from the side, without its plinth. */
export const TOWER_DRAWINGS: Record<TowerKind, Drawing & Partial<Record<keyof typeof TRIMS, string>>> = {
  TA: {
    base: SETTING,
    body: 'M6 20l6-9h13l6 9-11 10zM33 7l3-2 4 7-3 2z',
    shade: 'M6 20h9l5 10zM23 20h8L20 30zM18 11l5 9h-8z',
    shine: 'M12 11l3 9H6z',
    brass: 'M23 14l10-6 3 5-10 6z',
  },
  PA: {
    base: SETTING,
    body: 'M6 17l6-6h12l6 6v8l-10 5-14-5zM29 4l3-2 3 5-3 2zM34 13l3-2 3 5-3 2z',
    shade: 'M18 18l12-1v8l-10 5z',
    shine: 'M6 17l6-6h5l-4 7z',
    brass: 'M19 11l10-6.5 2.5 4-10 6.5zM24 20l10-6.5 2.5 4-10 6.5z',
  },
  TE: {
    base: SETTING,
    body: 'M20 0l8 9-2 14-6 7-6-7-2-14z',
    shade: 'M20 0l8 9-2 14-6 7 3-19z',
    shine: 'M20 0l-8 9 5 2z',
  },
  PE: {
    base: SETTING,
    body: 'M8 3l8 6 3 14-2 7-6-5-5-13zM32 3l2 9-5 13-6 5-2-7 3-14z',
    shade: 'M8 3l8 6 3 14-2 7-5-18zM32 3l2 9-5 13-6 5 6-18z',
    shine: 'M8 3l-2 9h4zM32 3l-8 6 4 2z',
  },
  TO: {
    base: SETTING,
    body: 'M12 6h16l7 8-15 16L5 14z',
    shade: 'M26 14h9L20 30zM5 14h9l6 16zM20 6l6 8H14z',
    shine: 'M12 6l2 8H5z',
  },
  PO: {
    base: SETTING,
    body: 'M9 10l5-7 5 7v20H9zM21 15l5-7 5 7v15H21z',
    shade: 'M14 3l5 7v20h-5zM26 8l5 7v15h-5z',
    shine: 'M9 10l5-7v8zM21 15l5-7v8z',
  },
  DE: {
    base: SETTING,
    body: 'M20 6l8 3 3 8-3 8-8 3-8-3-3-8 3-8z',
    shade: 'M28 9l3 8-3 8-8 3-8-3 12-4z',
    shine: 'M12 9l8-3-3 7-8 4z',
    brass: 'M10 16C-2 24 4 27 22 21S41 7 28 9l1 1.5c9-1 4 5-7.5 8.5S2 24 10 18z',
  },
  NI: {
    base: SETTING,
    body: 'M20 0l3 5-1 7 5-5h6l-3 6-6 2.5 6 2.5 3 6h-6l-5-5 1 7-3 5-3-5 1-7-5 5H7l3-6 6-2.5-6-2.5-3-6h6l5 5-1-7z',
    shade: 'M20 15.5L33 7l-3 6zM20 15.5L33 24h-6zM20 15.5V31l-3-5zM20 15.5L7 24l3-6z',
    shine: 'M20 15.5V0l-3 5zM20 15.5L7 7l3 6z',
  },
  NU: {
    base: SETTING,
    body: 'M20 0l4 9 6 11-3 8-7 2-7-2-3-8 6-11z',
    shade: 'M20 0l4 9 6 11-3 8-7 2 3-9z',
    shine: 'M16 9l-6 11 6 1z',
  },
  SILVER: {
    body: 'M20 0l3.5 5L20 10l-3.5-5zM17 11h6l-1.5 2L23 26l4 8H13l4-8 1.5-13zM11 16l2.5 5-2 13-3-12zM29 16l2.5 6-3 12-2-13z',
    shade: 'M20 0l3.5 5L20 10zM20 11h3l-1.5 2L23 26l4 8h-7z',
    shine: 'M14 16h12v1.5H14z',
  },
  MALACHITE: {
    body: 'M20 0l4 5-2 13h-4L16 5zM8 4l6 2 4 12h-3l-7-8zM32 4l-6 2-4 12h3l7-8zM16 18h8l5 16H11z',
    shade: 'M20 0l4 5-2 13h-2zM32 4v6l-7 8h-2zM15 21h10l1 3H14zM13 27.5h14l1 3H12z',
    shine: 'M20 0l-4 5 3 1zM8 4v6l3-2z',
  },
  VOLCANO: {
    base: 'M18 9a3 3 0 113-4 3.5 3.5 0 115 4z',
    body: 'M14 11h12l3 12 5 11H6l5-11z',
    shine: 'M15 11h10l-5 3z',
    timber: 'M11 23l2-7 1 9 3-10 3 14 3-14 3 8 1-7 2 7 5 11H6z',
  },
  LIGHTHOUSE: {
    body: 'M16 6h8v7l3 21H13l3-21zM24 9l15-6v13l-15-6z',
    shade: 'M20 13h4l3 21h-7zM24 9l15-6v13l-15-6z',
    slate: 'M13 12h14l-2 2.5H15z',
    red: 'M14 6l6-6 6 6zM15.7 14.5h8.6l.7 5H15zM14.3 24.5h11.4l.7 5H13.6z',
  },
  JADE: {
    body: `${beads('20 3')}M20 6l3 4 5 2H12l5-2zM16 15h8l7 4H9zM14 23h12l9 5H5z`,
    shade: 'M20 6l3 4 5 2h-8zM20 15h4l7 4H20zM20 23h6l9 5H20z',
    paper: 'M17 12h6v3h-6zM15 19h10v4H15zM13 28h14v6H13z',
  },
  THUNDER: {
    body: 'M38 20l-7 8h3l-3 7 9-9h-4zM4 22l-4 7h3l-1 6 7-8H5z',
    cloud: 'M11 34a4 4 0 012-7 8 8 0 0114 0 4 4 0 012 7z',
    red: 'M16 4c5-2 10-2 14 0 8 4 8 18 0 22-4 2-9 2-14 0a11 11 0 010-22z',
    brass: beads('28 6', '31.5 11.5', '31.5 18.5', '28 24'),
    ink: 'M16 6a9 9 0 100 18 9 9 0 000-18z',
    // The swirl is cut out of the hide.
    paper:
      'M16 5a10 10 0 100 20 10 10 0 000-20zM16 7.4A7.6 7.6 0 0123.9 16.4 7 7 0 0019.4 10.6 3.2 3.2 0 1116 7.4M22.6 18.8A7.6 7.6 0 0110.9 21.1 7 7 0 0018.1 20.2 3.2 3.2 0 1122.6 18.8M9.4 18.8A7.6 7.6 0 0113.3 7.5 7 7 0 0010.5 14.2 3.2 3.2 0 119.4 18.8',
  },
  BOW: {
    base: 'M18 22h4l1 8 4 4H13l4-4zM7 5l1-1 24 24-1 1z',
    body: 'M5 3c22-3 31 7 28 28h-3C31 13 24 5 5 6z',
    brass: 'M11 24L29 6l1.5 1.5-18 18z',
    paper: 'M33 0l1.2 3.8L38 5l-3.8 1.2L33 10l-1.2-3.8L28 5l3.8-1.2z',
  },
  FIREWORKS: {
    body: 'M15 10h10l-1 3v21h-8V13zM4 19l7-2 4 17H9zM36 19l-7-2-4 17h6z',
    shade: 'M21 10h4l-1 3v21h-3z',
    brass: 'M20 0l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM8 7l1 2 2 1-2 1-1 3-1-3-2-1 2-1zM32 7l1 2 2 1-2 1-1 3-1-3-2-1 2-1z',
    paper: 'M16 16h8v2h-8zM16 22h8v2h-8zM16 28h8v2h-8zM6 24l6-2 .5 2-6 2zM34 24l-6-2-.5 2 6 2z',
  },
  AMBER: {
    body: 'M18 0l9 4 3 10-4 10H14l-4-10 2-9z',
    shade: 'M27 4l3 10-4 10h-6l5-10z',
    shine: 'M18 0l-6 5-2 9 6-7z',
    timber: 'M9 34l6-5-7-12 9 8 3-5 3 5 9-8-7 12 6 5z',
  },
  BELL: {
    body: 'M19 9h2v2c5 0 6 4 6 9v6l2 4H11l2-4v-6c0-5 1-9 6-9z',
    shade: 'M22 11c4 1 5 4 5 9v6l2 4h-6z',
    shine: 'M15 18c0-3 1-5 3-5z',
    slate: 'M2 7l12-3 6-3 6 3 12 3z',
    red: 'M6 7h28v27h-2.5V9.5h-23V34H6z',
    brass: 'M13 19h14v1.5H13zM13 25h14v1.5H13z',
  },
  MIRROR: {
    base: 'M18 27h4l1 4 4 3H13l4-3z',
    body: 'M20 4a11 11 0 110 22 11 11 0 010-22z',
    shade: 'M29 9a11 11 0 01-14 16c8-1 13-7 14-16z',
    shine: 'M12 17l10-10 3 1-12 12z',
    brass:
      'M20 0l4 4 7 0 0 7 4 4-4 4 0 7-7 0-4 4-4-4-7 0 0-7-4-4 4-4 0-7 7 0zm0 5.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z',
  },
  ROOST: {
    body: 'M2 2l14 6 8-2c0-7 9-7 9-2l5 2-5 1c0 8-6 11-12 11l-6-5zM5 29l4-4 8 2v3zM35 28l-4-3-8 2v3z',
    shade: 'M24 6c0-7 9-7 9-2l5 2-5 1-1 5zM2 2l14 6-1 5z',
    timber: 'M18 22h4v9l4 3H14l4-3z',
    brass: 'M9 18h22c-3 7-19 7-22 0z',
    paper: 'M18 14c5 1 9-1 12-4 0 5-5 8-9 7z',
  },
  MINER: {
    body: 'M20 2a8 8 0 110 16 8 8 0 010-16zm0 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM19 4h2v12h-2zM14 9h5v2h-5zM21 9h5v2h-5z',
    timber: 'M10 24h20l1 8 4 6h-4l-3-5H12l-3 5H5l4-6zm7 2v4h6v-4z',
    red: 'M16 17h8l10 7H6z',
  },
  WALL: {
    body: 'M3 33l1-7 5-3h10l1 12-11 1zM21 35l-1-12h11l5 3 1 7-5 3zM9 23l1-7 6-3h9l6 3 1 7-11 2z',
    shade: 'M3 33l1-4 6 2 10-1v5l-11 1zM21 35v-5l10 1 6-2v4l-5 3zM9 23l.5-4 11 2 11-2 .5 4-11 2z',
    moss: 'M10 16l6-3h7l-3 3-5 1-2 3zM29 24l7 2v3l-4 1-3-3z',
  },
}
