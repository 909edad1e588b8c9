import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { sum } from '../../../lib/maths'
import type { Supply } from '../../../rules/energy/supply'
import { Fact } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'

interface OreUseProps {
  cost: number
  /** Shots a second. Without it, the cost is that of a second. */
  rate?: number
  supply: Supply | undefined
}

/** By the minute, a tower's appetite can be weighed against another's, and against the ore that is left. */
export function OreUse({ cost, rate, supply }: OreUseProps): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const price = t(rate ? 'info.oreAShot' : 'info.oreASecond', { cost: number(cost, 3) })
  const left = supply && t('info.oreMined', { ore: number(sum(supply.sources.map(({ reserve }) => reserve))) })
  return (
    <Fact label={t('info.oreAMinute')} why={left ? `${price} ${left}` : price}>
      {number(60 * cost * (rate ?? 1))}
    </Fact>
  )
}
