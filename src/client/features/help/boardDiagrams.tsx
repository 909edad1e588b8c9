import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LINKS } from '../../../content/energy'
import { hex } from '../../../lib/hex'
import { Plot } from './Plot'

export function NetworkDiagram(): ReactNode {
  const { t } = useTranslation('help')
  const share = (value: number): string => t('diagram.share', { share: value })
  return (
    <Plot
      ore={hex(-2, 0)}
      links={[hex(-2, 0), hex(0, 0)]}
      towers={[
        { kind: 'MINER', at: hex(-2, 0) },
        { kind: 'TA', at: hex(-1, 0) },
        { kind: 'TE', at: hex(0, 0) },
        { kind: 'WALL', at: hex(1, 0) },
        { kind: 'TO', at: hex(2, 0), dark: true },
      ]}
      captions={[
        { at: hex(-1.5, 1), text: share(1) },
        { at: hex(-0.4, 1), text: share(LINKS.chainFactor) },
        { at: hex(1.5, 1), text: t('diagram.dark') },
      ]}
    />
  )
}

const DETOUR = [hex(-3, 0), hex(-2, 0), hex(-2, 1), hex(-1, 1), hex(0, 0), hex(1, -1), hex(2, -1), hex(2, 0), hex(3, 0)]
const STRAIGHT_STEPS = 6

export function MazeDiagram(): ReactNode {
  const { t } = useTranslation('help')
  return (
    <Plot
      route={DETOUR}
      towers={[
        { kind: 'WALL', at: hex(0, -1) },
        { kind: 'TE', at: hex(-1, 0) },
        { kind: 'WALL', at: hex(1, 0) },
        { kind: 'WALL', at: hex(0, 1) },
      ]}
      captions={[{ at: hex(1.6, 1), text: t('diagram.route', { change: DETOUR.length - 1 - STRAIGHT_STEPS }) }]}
    />
  )
}
