import { useId, type ReactNode } from 'react'
import type { Variant } from '../../../content/fish'
import type { FishArt } from './art'
import { dyed, SPECTRUM } from './dyes'
import { FinShape } from './FinShape'
import { MarkShapes } from './MarkShapes'

const SHEEN = 'M112 0h13L85 100H72ZM130 0h4L94 100h-4ZM160 0h7l-40 100h-7ZM76 0h5L41 100h-5Z'

export function Painted({ art, variant }: { art: FishArt; variant: Variant }): ReactNode {
  const id = useId()
  const ink = dyed(variant, art.ink)
  const rainbow = variant === 'rainbow'
  const skin = rainbow ? SPECTRUM : art.skin.map((colour) => dyed(variant, colour))
  const lengthwise = rainbow || art.lengthwise
  const fins = (inFront: boolean): ReactNode =>
    art.fins.map(
      (fin, index) =>
        (fin.stroke === 'paddle') === inFront && <FinShape key={index} fin={fin} art={art} variant={variant} />,
    )

  return (
    <>
      <linearGradient id={`${id}skin`} x2={lengthwise ? 1 : 0} y2={lengthwise ? 0 : 1}>
        {skin.map((colour, index) => (
          <stop key={index} offset={0.08 + (0.8 * index) / (skin.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <radialGradient id={`${id}gloss`} cx={0.66} cy={0.3} r={0.34}>
        <stop stopColor="#fff" stopOpacity={0.34} />
        <stop offset={1} stopColor="#fff" stopOpacity={0} />
      </radialGradient>
      <clipPath id={`${id}body`}>
        <path d={art.body} />
      </clipPath>
      {/* A pale rim keeps a dark fish apart from dark water. */}
      <path d={art.body} stroke="#fff4dc" strokeWidth={2.4} strokeOpacity={0.22} />
      {fins(false)}
      <path d={art.body} fill={`url(#${id}skin)`} />
      <g clipPath={`url(#${id}body)`}>
        <MarkShapes marks={art.pattern} variant={variant} />
        <path d={art.body} fill={`url(#${id}gloss)`} stroke={ink} strokeWidth={5} strokeOpacity={0.13} />
        {variant === 'silver' && <path d={SHEEN} fill="#fff" fillOpacity={0.6} />}
      </g>
      <path d={art.body + art.face} stroke={ink} strokeWidth={0.9} />
      {fins(true)}
      <MarkShapes marks={art.trim ?? []} variant={variant} />
      {art.eyes.map(([x, y, radius]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${radius})`}>
          <circle r={1} fill={art.iris} stroke={ink} strokeWidth={0.17} />
          <circle cx={0.1} r={0.64} fill="#140c1c" />
          <circle cx={-0.14} cy={-0.3} r={0.26} fill="#fff" />
          <circle cx={0.36} cy={0.28} r={0.11} fill="#fff" />
        </g>
      ))}
    </>
  )
}
