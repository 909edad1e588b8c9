import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import { Fact } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'

export function ArmourFacts({ kind }: { kind: EnemyKind }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const { armour } = ENEMIES[kind]
  return (
    <>
      <Fact label={t('info.physicalArmour')}>{number(armour.physical)}</Fact>
      <Fact label={t('info.magicalArmour')} why={t('info.armourWhy')}>
        {number(armour.magical)}
      </Fact>
    </>
  )
}
