import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attack } from '../../../content/attacks'
import type { Supply } from '../../../rules/energy/supply'
import type { Tower } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { Fact } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { selectWavePlan } from '../run/runSelectors'
import { explainAttack } from './explainAttack'
import { enemyName } from './names'
import { OreUse } from './OreUse'

interface AttackFactsProps {
  tower: Tower
  attack: Attack
  supply: Supply | undefined
}

export function AttackFacts({ tower, attack, supply }: AttackFactsProps): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const { enemy, spec } = useAppSelector(selectWavePlan)
  const type = t(`damageType.${attack.damageType}`, { ns: 'content' })
  const { base, factors, damage, flight, against } = explainAttack(tower, supply, spec)
  const terms = factors.map(({ name, value }) => t(`info.factor.${name}`, { value: number(value, 2) }))
  const haste = supply?.haste ?? 1

  function againstWhy(): string {
    if (flight === 0) return t('info.missesFlyers')
    if (attack.damageType === 'pure') return t('info.ignoresArmour')
    const armour = spec.armour[attack.damageType]
    const hit = flight === 1 ? number(damage) : `${number(damage)} × ${t('info.factor.flight', { value: flight })}`
    return t(armour < 0 ? 'info.weaknessWhy' : 'info.againstWhy', { damage: hit, armour: Math.abs(armour) })
  }

  return (
    <>
      <Fact
        label={t(attack.continuous ? 'info.damageASecond' : 'info.damage', { type })}
        why={terms.length > 0 ? `${number(damage)} = ${[base, ...terms].join(' × ')}` : undefined}
      >
        {number(damage)}
      </Fact>
      {supply && (
        <Fact
          label={t('info.against', { enemy: enemyName(t, enemy) })}
          why={againstWhy()}
          warning={against === 0 ? t('info.harmless') : undefined}
        >
          {number(against)}
        </Fact>
      )}
      <Fact
        label={t(attack.continuous ? 'info.ticksASecond' : 'info.shotsASecond')}
        why={haste > 1 ? t('info.rateWhy', { base: number(attack.rate, 2), haste: number(haste, 2) }) : undefined}
      >
        {number(attack.rate * haste, 2)}
      </Fact>
      {attack.continuous ? (
        <OreUse cost={attack.cost * haste} supply={supply} />
      ) : (
        <OreUse cost={attack.cost} rate={attack.rate * haste} supply={supply} />
      )}
    </>
  )
}
