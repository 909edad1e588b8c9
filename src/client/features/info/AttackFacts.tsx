import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import type { Attack } from '../../../content/attacks'
import type { Supply } from '../../../rules/energy/supply'
import { Fact } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { explainAttack } from './explainAttack'
import { enemyName } from './names'

interface AttackFactsProps {
  attack: Attack
  supply: Supply | undefined
  /** The enemy of the coming or the present wave. */
  enemy: EnemyKind
}

export function AttackFacts({ attack, supply, enemy }: AttackFactsProps): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const type = t(`damageType.${attack.damageType}`, { ns: 'content' })
  const damageLabel = t(attack.continuous ? 'info.damageASecond' : 'info.damage', { type })
  const figures = supply && explainAttack(attack, supply, enemy)
  const armour = attack.damageType === 'pure' ? undefined : ENEMIES[enemy].armour[attack.damageType]
  const haste = supply?.haste ?? 1

  return (
    <>
      {figures ? (
        <>
          <Fact
            label={damageLabel}
            why={t('info.damageWhy', {
              damage: number(figures.damage),
              base: attack.damage,
              boost: number(figures.boost, 2),
              chain: number(supply.chain, 2),
            })}
          >
            {number(figures.damage)}
          </Fact>
          <Fact
            label={t('info.against', { enemy: enemyName(t, enemy) })}
            why={
              armour === undefined
                ? t('info.ignoresArmour')
                : t(armour < 0 ? 'info.weaknessWhy' : 'info.againstWhy', {
                    damage: number(figures.damage),
                    armour: Math.abs(armour),
                  })
            }
          >
            {number(figures.against)}
          </Fact>
        </>
      ) : (
        <Fact label={damageLabel}>{attack.damage}</Fact>
      )}
      <Fact
        label={t(attack.continuous ? 'info.ticksASecond' : 'info.shotsASecond')}
        why={haste > 1 ? t('info.rateWhy', { base: number(attack.rate, 2), haste }) : undefined}
      >
        {number(attack.rate * haste, 2)}
      </Fact>
      <Fact label={t(attack.continuous ? 'info.oreASecond' : 'info.oreAShot')}>
        {number(attack.cost * (attack.continuous ? haste : 1), 2)}
      </Fact>
    </>
  )
}
