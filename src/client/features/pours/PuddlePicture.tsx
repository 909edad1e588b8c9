import type { ReactNode } from 'react'
import { POUR_COLOURS } from '../../ui/colours'
import type { PuddleState } from './states'

const BLOB =
  'M3 25C2 18 10 14 18 14 23 11 33 11 38 15 46 17 47 24 43 28 42 34 32 36 25 35 18 38 8 35 7 31 4 30 3 28 3 25Z'
const PLATES =
  'M8 23 13 18 20 17 21 23 14 26ZM24 16 33 15 37 19 31 22 24 22ZM10 29 15 29 22 26 25 31 17 33ZM25 25 32 25 35 30 28 32ZM35 24 39 21 42 24 39 28Z'
const FLAME = 'M0 0C-7 0-8-7-4-12-3-9-2-9-2-9-3-14-1-19 2-22 2-16 7-13 7-7 7-2 4 0 0 0Z'

const pool = (fill: string, rim: string): ReactNode => <path d={BLOB} fill={fill} stroke={rim} strokeWidth="1.6" />
const line = (d: string, stroke: string, width = 1.6): ReactNode => <path {...{ d, stroke }} strokeWidth={width} />
const flame = (x: number, y: number, scale: number): ReactNode => (
  <g transform={`translate(${x} ${y}) scale(${scale})`}>
    <path d={FLAME} fill={POUR_COLOURS.lava} />
    <path d={FLAME} fill="#ffe27a" transform="scale(.58)" />
  </g>
)

const WATER = (
  <>
    {pool('#1f7fe0', '#a8e6ff')}
    <ellipse cx="25" cy="24" rx="12" ry="5.5" stroke={POUR_COLOURS.water} strokeWidth="1.6" />
    <ellipse cx="25" cy="24" rx="5" ry="2.2" stroke="#d8f4ff" strokeWidth="1.4" />
  </>
)
const OIL = (
  <>
    {pool('#1b1230', POUR_COLOURS.oil)}
    {line('M9 25C12 17 20 23 26 18 29 16 33 16 36 19', '#e060c8', 2)}
    {line('M11 29C15 21 22 27 28 22 31 20 36 21 39 24', '#38d6c0', 2)}
    {line('M16 32C20 27 25 31 30 27 32 25 35 26 36 28', '#e8c860')}
  </>
)

const DRAWINGS: Record<PuddleState, ReactNode> = {
  water: (
    <>
      {WATER}
      <path d="M25 2C28 7 30 9 30 12A5 5 0 0 1 20 12C20 9 22 7 25 2Z" fill="#bfeeff" />
    </>
  ),
  live: (
    <>
      {WATER}
      <path d="M29 1 16 16H23L19 28 34 11H26Z" fill={POUR_COLOURS.electricity} stroke="#1b1230" />
    </>
  ),
  oil: OIL,
  burning: (
    <>
      {OIL}
      {flame(13, 27, 0.7)}
      {flame(36, 26, 0.75)}
      {flame(24, 29, 1.25)}
    </>
  ),
  lava: (
    <>
      {pool('#f2440f', '#a8200c')}
      <ellipse cx="25" cy="24" rx="14" ry="7" fill="#ff8a1f" />
      <ellipse cx="25" cy="24" rx="8" ry="3.6" fill="#ffe27a" />
      <path
        d="M6 23 11 18 16 18 12 24ZM32 16 38 17 42 22 36 21ZM12 30 18 29 23 33 16 34ZM32 30 40 26 38 31 33 33Z"
        fill="#3a100c"
      />
      <path d="M21 23C22 17 24 16 25 11 26 16 28 17 29 23Z" fill="#ffe27a" />
      {line('M17 10V9M26 5V4M33 10V9', POUR_COLOURS.fire, 2.8)}
    </>
  ),
  steam: (
    <>
      {pool('#7a3524', '#8790ab')}
      <path d={PLATES} fill="#666e8c" stroke="#666e8c" strokeWidth="1.6" />
      {line('M15 22C10 16 19 13 15 7M25 21C19 14 30 10 25 2M35 22C30 16 39 13 35 7', POUR_COLOURS.steam, 2.8)}
    </>
  ),
}

/** One puddle, with each state lying on the one before it. */
export function PuddlePicture({ states }: { states: readonly PuddleState[] }): ReactNode {
  return (
    <svg viewBox="0 0 48 40" fill="none" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      {states.map((state, layer) => (
        <g key={state} transform={layer > 0 ? 'translate(8 8) scale(.68)' : undefined}>
          {DRAWINGS[state]}
        </g>
      ))}
    </svg>
  )
}
