import { memo, type ReactElement } from 'react'
import { ELEMENTS, type ElementName } from '../../../../content/elements'
import { ELEMENT_DRAWINGS } from './elementDrawings'

/** A picture of an element that fills its box. It is decoration: name the element beside it. */
export const Swatch = memo(function Swatch({ element }: { element: ElementName }): ReactElement {
  const { shape, shade, gleam, lines, accent, rim } = ELEMENT_DRAWINGS[element]
  return (
    <svg viewBox="0 0 24 24" width="100%" height="100%" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      <path d={shape} fill={ELEMENTS[element].colour} stroke={rim} />
      {shade && <path d={shade} fill="#141233" opacity={0.38} />}
      {gleam && <path d={gleam} fill={accent} fillRule="evenodd" />}
      {lines && <path d={lines} fill="none" stroke={accent} strokeWidth={1.5} />}
    </svg>
  )
})
