import type { ReactNode } from 'react'
import { towerAt } from '../../../rules/build/towers'
import { oreAt } from '../../../rules/energy/ore'
import { useAppSelector } from '../../app/hooks'
import { selectLiveBoard } from '../run/runSelectors'
import { EnemyInfo } from './EnemyInfo'
import { OreInfo } from './OreInfo'
import { TowerInfo } from './TowerInfo'

export function InfoPanel(): ReactNode {
  const selection = useAppSelector((state) => state.control.selection)
  const enemies = useAppSelector((state) => state.battle.summary?.enemies)
  const board = useAppSelector(selectLiveBoard)
  if (!selection) return null

  if ('enemy' in selection) {
    const enemy = enemies?.find(({ id }) => id === selection.enemy)
    return enemy && <EnemyInfo enemy={enemy} />
  }
  const tower = towerAt(board, selection.at)
  const ore = oreAt(board.ore, selection.at)
  return tower ? <TowerInfo tower={tower} ore={ore} /> : ore && <OreInfo ore={ore} />
}
