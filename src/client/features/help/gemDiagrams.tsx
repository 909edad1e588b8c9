import { ArrowDown, ArrowRight, Check, Plus } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES } from '../../../content/enemies'
import { RECIPES } from '../../../content/recipes'
import { TOWERS, type TowerKind } from '../../../content/towers'
import { required } from '../../../lib/required'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { TowerPortrait } from '../../ui/TowerPortrait'
import styles from './Diagram.module.css'

const STONES: readonly TowerKind[] = ['TA', 'NI', 'TE', 'PO', 'NU']
const KEPT: readonly TowerKind[] = ['TA', 'PO']

export const KeepDiagram = (): ReactNode => (
  <div className={styles.row}>
    {STONES.map((kind) => (
      <div key={kind} className={styles.column}>
        <TowerPortrait kind={kind} />
        {KEPT.includes(kind) ? <Check className={styles.kept} /> : <ArrowDown />}
        <TowerPortrait kind={KEPT.includes(kind) ? kind : 'WALL'} />
      </div>
    ))}
  </div>
)

export function ArmourDiagram(): ReactNode {
  const { t } = useTranslation('content')
  return (
    <div className={styles.row}>
      <div className={styles.hits}>
        {(['TA', 'TE', 'TO'] as const).map((kind) => {
          const { damage, damageType } = required(TOWERS[kind].attack)
          const armour = damageType === 'pure' ? 0 : ENEMIES.TOUGH.armour[damageType]
          return (
            <Fragment key={kind}>
              <TowerPortrait kind={kind} size={30} />
              <small>{t(`damageType.${damageType}`)}</small>
              <span>
                {damage} − {armour} = <b>{Math.max(damage - armour, 0)}</b>
              </span>
            </Fragment>
          )
        })}
      </div>
      <EnemyPortrait kind="TOUGH" size={48} />
    </div>
  )
}

interface SumProps {
  parts: readonly TowerKind[]
  result: TowerKind
  /** Of the parts; the result is one better. */
  quality?: number
}

const Sum = ({ parts, result, quality }: SumProps): ReactNode => (
  <div className={styles.row}>
    {parts.map((kind, place) => (
      <Fragment key={place}>
        {place > 0 && <Plus />}
        <TowerPortrait kind={kind} quality={quality} size={40} />
      </Fragment>
    ))}
    <ArrowRight />
    <TowerPortrait kind={result} quality={quality && quality + 1} size={56} />
  </div>
)

export const RecipeDiagram = (): ReactNode => <Sum parts={RECIPES.LIGHTHOUSE} result="LIGHTHOUSE" />

export const MergeDiagram = (): ReactNode => <Sum parts={['TE', 'TE']} result="TE" quality={1} />

export const SpiritsDiagram = (): ReactNode => (
  <div className={styles.row}>
    {(['NORMAL_WEAK', 'NORMAL', 'FAST', 'BOSS'] as const).map((kind) => (
      <EnemyPortrait key={kind} kind={kind} size={56} />
    ))}
  </div>
)
