import { ELEMENTS, type ElementCategory } from '../../../../content/elements'
import type { Brush } from '../../../../sand/brush'
import type { VoiceName } from '../../../sound/voices'

/** All from a battle's patter, which is soft, and spaces itself out however often it is asked for. */
const VOICES: Record<ElementCategory, VoiceName> = {
  solids: 'hit',
  liquids: 'venom',
  gases: 'dodge',
  energy: 'fire',
  utility: 'beam',
}

export function voiceOf(brush: Brush): VoiceName {
  if (brush.type === 'eraser') return 'dodge'
  if (brush.type === 'heat') return brush.degrees > 0 ? 'fire' : 'frost'
  return ELEMENTS[brush.element].behaviour === 'dart' ? 'shock' : VOICES[ELEMENTS[brush.element].category]
}
