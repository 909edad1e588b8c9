import type { MeterTone } from '../../ui/Meter'

export function healthTone(share: number): MeterTone {
  if (share > 0.5) return 'blue'
  return share >= 0.25 ? 'yellow' : 'red'
}

export function veinTone(share: number): MeterTone {
  if (share > 0.3) return 'blue'
  if (share >= 0.1) return 'yellow'
  if (share >= 0.05) return 'red'
  return share > 0 ? 'dark' : 'empty'
}
