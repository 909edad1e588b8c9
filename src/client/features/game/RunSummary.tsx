import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { TOWERS } from '../../../content/towers'
import { suppliesOf } from '../../../rules/energy/supply'
import { refusalOf } from '../../../rules/preview'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { Dialog } from '../../ui/Dialog'
import { Medallion } from '../../ui/Medallion'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { useNumber } from '../../ui/useNumber'
import { hasOnlyAuras } from '../control/controlThunks'
import { towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import { startRun } from '../menu/startRun'
import { RunRewards } from '../profile/RunRewards'
import { rankedByDamage } from '../report/ranking'
import { ReportCharts } from '../report/ReportCharts'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { endingOf } from './ending'
import { RewindButton } from './RewindButton'
import { RunFacts } from './RunFacts'
import styles from './RunSummary.module.css'
import { RunTiles } from './RunTiles'

const BEST_TOWERS = 3

export function RunSummary(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const shownQuality = useShownQuality()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const { phase, board, settings } = run
  const best = rankedByDamage(board.towers, (tower) => tower.damage).slice(0, BEST_TOWERS)
  const powered = suppliesOf(board)
  const wentDark = phase.name === 'lost' && !board.towers.some(({ id, kind }) => TOWERS[kind].attack && powered.has(id))

  return (
    <Dialog
      title={t(`phase.${phase.name}`)}
      description={t(`summary.${endingOf(run)}`, { replace: { wave: phase.wave } })}
      onClose={() => open(PATHS.menu)}
    >
      {wentDark && <p>{t(hasOnlyAuras(board) ? 'question.unarmed.text' : 'summary.dark')}</p>}
      {best.length > 0 && (
        <ol className={styles.best} aria-label={t('summary.best')}>
          {best.map(({ tower, damage }) => (
            <li key={tower.id}>
              <Medallion tower={tower.kind}>
                <TowerPortrait kind={tower.kind} quality={shownQuality(tower)} />
              </Medallion>
              <strong>{towerName(t, tower.kind, shownQuality(tower))}</strong>
              <small>{t('summary.towerDamage', { damage: number(damage, 0) })}</small>
            </li>
          ))}
        </ol>
      )}
      <ButtonRow>
        {refusalOf(run, { type: 'playOn' }) ? (
          <Button look="primary" onClick={() => dispatch(startRun(settings))}>
            {t('summary.again')}
          </Button>
        ) : (
          <Button look="primary" onClick={() => dispatch(play({ type: 'playOn' }))}>
            {t('summary.playOn')}
          </Button>
        )}
        {phase.name === 'lost' && <RewindButton />}
        <Button onClick={() => open(PATHS.newGame)}>{t('menu.newGame')}</Button>
      </ButtonRow>
      <RunTiles />
      <RunRewards />
      <RunFacts />
      <ReportCharts firstSpan="run" />
    </Dialog>
  )
}
