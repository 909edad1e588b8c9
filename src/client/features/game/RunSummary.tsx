import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../rules/battle/time'
import { levelOf } from '../../../rules/level'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { Dialog } from '../../ui/Dialog'
import { Fact, Facts } from '../../ui/Facts'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { useNumber } from '../../ui/useNumber'
import { towerName } from '../info/names'
import { startRun } from '../menu/startRun'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { exportReplay } from '../saves/saveThunks'
import styles from './RunSummary.module.css'

const BEST_TOWERS = 3

function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function RunSummary(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const dispatch = useAppDispatch()
  const { phase, player, board, settings } = useAppSelector(selectRun)
  const { totals } = player
  const outcome = phase.name === 'won' ? 'won' : 'lost'
  const best = board.towers.filter((tower) => tower.damage > 0).sort((a, b) => b.damage - a.damage)

  return (
    <Dialog
      title={t(`phase.${outcome}`)}
      description={t(`summary.${outcome}`, { wave: phase.wave })}
      onClose={() => open(PATHS.menu)}
    >
      {best.length > 0 && (
        <ol className={styles.best} aria-label={t('summary.best')}>
          {best.slice(0, BEST_TOWERS).map((tower) => (
            <li key={tower.id}>
              <TowerPortrait kind={tower.kind} size={48} />
              <strong>{towerName(t, tower.kind)}</strong>
              <small>{t('summary.towerDamage', { damage: number(tower.damage, 0) })}</small>
            </li>
          ))}
        </ol>
      )}
      <Facts>
        <Fact label={t('summary.wavesCleared')}>{totals.wavesCleared}</Fact>
        <Fact label={t('hud.health')}>{player.health}</Fact>
        <Fact label={t('summary.level')}>{levelOf(player.experience).level}</Fact>
        <Fact label={t('info.kills')}>{totals.kills}</Fact>
        <Fact label={t('summary.leaks')}>{totals.leaks}</Fact>
        <Fact label={t('info.dealt')}>{number(totals.damage, 0)}</Fact>
        <Fact label={t('summary.oreUsed')}>{number(totals.oreUsed)}</Fact>
        <Fact label={t('summary.crafted')}>{totals.crafted.map((kind) => towerName(t, kind)).join(', ') || 0}</Fact>
        <Fact label={t('summary.time')}>{clock(totals.ticks)}</Fact>
        <Fact label={t('menu.seed')}>{settings.seed}</Fact>
      </Facts>
      <ButtonRow>
        {outcome === 'won' ? (
          <Button look="primary" onClick={() => dispatch(play({ type: 'playOn' }))}>
            {t('summary.playOn')}
          </Button>
        ) : (
          <Button look="primary" onClick={() => dispatch(startRun(settings))}>
            {t('summary.again')}
          </Button>
        )}
        <Button onClick={() => open(PATHS.newGame)}>{t('menu.newGame')}</Button>
        <Button onClick={() => dispatch(exportReplay())}>{t('summary.replay')}</Button>
      </ButtonRow>
    </Dialog>
  )
}
