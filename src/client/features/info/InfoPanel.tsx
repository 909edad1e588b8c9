import type { ReactNode, RefObject } from 'react'
import { towerAt } from '../../../rules/build/towers'
import { oreAt } from '../../../rules/energy/ore'
import { poursAt } from '../../../rules/pours/pour'
import { useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import type { CameraHandle } from '../../scene/contract'
import type { Selection } from '../control/controlState'
import { TowerPart } from '../game/Part'
import { PuddleInfo } from '../pours/PuddleInfo'
import { selectLiveBoard } from '../run/runSelectors'
import { EnemyInfo } from './EnemyInfo'
import styles from './InfoCard.module.css'
import { OreInfo } from './OreInfo'
import { TowerInfo } from './TowerInfo'
import { useBesideSelection } from './useBesideSelection'

function Info({ selection }: { selection: Selection }): ReactNode {
  const enemies = useAppSelector((state) => state.battle.summary?.enemies)
  const board = useAppSelector(selectLiveBoard)

  if ('enemy' in selection) {
    const enemy = enemies?.find(({ id }) => id === selection.enemy)
    return enemy && <EnemyInfo enemy={enemy} />
  }
  const tower = towerAt(board, selection.at)
  const ore = oreAt(board.ore, selection.at)
  if (poursAt(board, selection.at).length > 0)
    return (
      <Later>
        <PuddleInfo at={selection.at} ore={ore} />
      </Later>
    )
  return tower ? (
    <TowerPart name="towerInfo" tower={tower}>
      <TowerInfo tower={tower} ore={ore} />
    </TowerPart>
  ) : (
    ore && <OreInfo ore={ore} />
  )
}

/** On a desktop it stands by the selected hex. An enemy's stays at the side, since a walking panel cannot be read. */
export function InfoPanel({ camera }: { camera: RefObject<CameraHandle | null> }): ReactNode {
  const selection = useAppSelector((state) => state.control.selection)
  const area = useBesideSelection(camera)
  if (!selection) return null

  return (
    <div ref={area} className={styles.area} data-beside={'at' in selection}>
      <Info selection={selection} />
    </div>
  )
}
