import { Hexagon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ROUND } from '../../../content/round'
import { sameHex, type Hex } from '../../../lib/hex'
import { isKept } from '../../../rules/build/keep'
import { luckOf, nextStoneIsMiner } from '../../../rules/build/stones'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { pickTower } from '../control/pickThunks'
import { TowerPart } from '../game/Part'
import { hintedHexes } from '../hint/hintedHexes'
import { towerName } from '../info/names'
import { selectRun, selectSupplies } from '../run/runSelectors'
import { roundStones } from './roundStones'
import styles from './Tray.module.css'
import { StoneCard } from './StoneCard'

/** This round's stones: those placed, and a place for each still to come. */
export function StoneTray({ onShow }: { onShow: (at: Hex) => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const supplies = useAppSelector(selectSupplies)
  const hint = useAppSelector((state) => state.control.hint)
  const hinted = hint ? hintedHexes(hint.command) : []
  const toCome = run.phase.name === 'build' ? ROUND.stones - run.phase.stonesPlaced : 0

  function pick(at: Hex): void {
    dispatch(pickTower(at))
    onShow(at)
  }

  return (
    <div className={styles.tray} role="group" aria-label={t('hud.stones')}>
      {roundStones(run).map((tower) => (
        <TowerPart key={tower.id} name="stone" tower={tower}>
          <StoneCard
            tower={tower}
            marked={isKept(run, tower)}
            dark={tower.kind !== 'WALL' && !supplies.has(tower.id)}
            hinted={hinted.some((at) => sameHex(at, tower.at))}
            onClick={() => pick(tower.at)}
          />
        </TowerPart>
      ))}
      {Array.from({ length: toCome }, (_, index) => {
        const isMiner = index === 0 && nextStoneIsMiner(run.phase)
        const wish = index === Number(nextStoneIsMiner(run.phase)) ? run.player.wish : null
        const expected = isMiner ? 'MINER' : wish
        return (
          <div key={index} className={styles.slot} data-next={index === 0}>
            {expected ? <TowerPortrait kind={expected} /> : <Hexagon />}
            <span>
              {isMiner ? towerName(t, 'MINER') : wish ? t('common.percent', { share: luckOf(run.player).wish }) : '?'}
            </span>
          </div>
        )
      })}
    </div>
  )
}
