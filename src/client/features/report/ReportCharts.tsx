import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { STARTING_HEALTH } from '../../../content/round'
import { sum } from '../../../lib/maths'
import { useAppSelector } from '../../app/hooks'
import { Choice } from '../../ui/Choice'
import { selectRecording, selectRun } from '../run/runSelectors'
import { DamageChart } from './DamageChart'
import styles from './Report.module.css'
import { WaveChart } from './WaveChart'

/** The ore's scale ends on a multiple of this. */
const ORE_SCALE_STEP = 20

export function ReportCharts({ firstSpan }: { firstSpan: 'wave' | 'run' }): ReactNode {
  const { t } = useTranslation()
  const { waves } = useAppSelector(selectRecording)
  const { board, player } = useAppSelector(selectRun)
  const { damage, pours } = player.totals
  const otherDamage = Math.round(damage - sum(board.towers.map((tower) => tower.damage)) - (pours?.damage ?? 0))
  const [span, setSpan] = useState(firstSpan)
  const mostOre = Math.ceil(Math.max(1, ...waves.map(({ ore }) => ore)) / ORE_SCALE_STEP) * ORE_SCALE_STEP
  if (waves.length === 0) return null

  return (
    <>
      <Choice
        label={t('report.damage')}
        value={span}
        options={{ wave: t('report.lastWave'), run: t('report.wholeRun') }}
        onChange={setSpan}
      />
      <DamageChart damageOf={(tower) => (span === 'wave' ? tower.waveDamage : tower.damage)} />
      {span === 'run' && otherDamage > 0 && <small>{t('report.otherDamage', { damage: otherDamage })}</small>}
      {pours && <small>{t('report.pours', { ...pours })}</small>}
      <div className={styles.charts}>
        <WaveChart measure="health" waves={waves} most={STARTING_HEALTH} />
        <WaveChart measure="ore" waves={waves} most={mostOre} />
      </div>
    </>
  )
}
