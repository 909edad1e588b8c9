import { ArrowDownToLine, Dices, Pickaxe, ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { REROLL_PRICE_RISE } from '../../../content/economy'
import { BASE_GEMS } from '../../../content/towers'
import { isCandidate } from '../../../rules/build/keep'
import { luckOf } from '../../../rules/build/stones'
import { refusalOf } from '../../../rules/preview'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import type { AppThunk } from '../../app/store'
import { useHotkeys } from '../../platform/useHotkeys'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { obstacleToHolding, type Holding } from '../pours/holding'
import { takeHolding, togglePouring } from '../pours/pourThunks'
import { PourWare } from '../pours/PourWare'
import { selectGoal } from '../recipes/goal'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { GemButton } from './GemButton'
import { Odds } from './Odds'
import styles from './Shop.module.css'
import { takeMiner } from './shopThunks'
import { Ware } from './Ware'

export function ShopDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const goal = useAppSelector(selectGoal)
  const lowerable = run.board.towers.filter(isCandidate).filter(({ at }) => !refusalOf(run, { type: 'downgrade', at }))

  /** What was bought shows on the board, so the shop steps aside. */
  const buying = (purchase: AppThunk) => () => {
    dispatch(purchase)
    onClose()
  }
  const reroll = buying(play({ type: 'reroll' }))
  const hire = buying(takeMiner())
  function take(holding: Holding): void {
    dispatch(takeHolding(holding))
    if (!obstacleToHolding(run, holding)) onClose()
  }
  useHotkeys({ KeyG: onClose, KeyX: reroll, KeyM: hire, Digit6: buying(togglePouring()) })

  return (
    <Dialog
      title={t('shop.title')}
      description={t('shop.purse', { gold: run.player.gold })}
      size="wide"
      onClose={onClose}
    >
      <Odds />
      <ul className={styles.wares}>
        <PourWare onTake={take} />
        <Ware purchase="reroll" icon={Dices} about={t('shop.reroll.about', { rise: REROLL_PRICE_RISE })}>
          <Button onClick={reroll}>{t('shop.reroll.action')}</Button>
        </Ware>
        <Ware purchase="miner" icon={Pickaxe} about={t('shop.miner.about')}>
          <Button onClick={hire}>{t('shop.miner.action')}</Button>
        </Ware>
        <Ware purchase="wish" icon={ScrollText} about={t('shop.wish.about', { chance: luckOf(run.player).wish })}>
          <div className={styles.gems}>
            {BASE_GEMS.map((kind) => (
              <GemButton
                key={kind}
                kind={kind}
                wanted={goal?.ingredients.some((place) => place.kind === kind && place.held.length === 0)}
                onClick={buying(play({ type: 'wish', kind }))}
              />
            ))}
          </div>
        </Ware>
        <Ware purchase="downgrade" icon={ArrowDownToLine} about={t('shop.downgrade.about')}>
          <div className={styles.gems}>
            {lowerable.map(({ id, kind, quality, at }) => (
              <GemButton key={id} kind={kind} quality={quality} onClick={buying(play({ type: 'downgrade', at }))} />
            ))}
          </div>
        </Ware>
      </ul>
    </Dialog>
  )
}
