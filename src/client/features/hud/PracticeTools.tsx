import { Dices, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CONJURED_KINDS, type ConjuredKind } from '../../../rules/commands'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { toolTaken } from '../control/controlSlice'
import { towerName } from '../info/names'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import styles from './PracticeTools.module.css'

const KEYS: Record<ConjuredKind, string> = { RANDOM: '1', MINER: '2', WALL: '3', LIGHTHOUSE: '0' }

/** Buttons for the debug keys: take one, then pick hexes. */
export function PracticeTools(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const tool = useAppSelector((state) => state.control.tool)
  const { player, phase, settings } = useAppSelector(selectRun)
  if (settings.mode !== 'practice' || phase.name === 'wave') return null

  return (
    <div
      className={styles.practice}
      data-in-hand={tool.type === 'conjure'}
      role="group"
      aria-label={t('mode.practice.name', { ns: 'content' })}
    >
      {CONJURED_KINDS.map((kind) => {
        const label = t('practice.conjure', { tower: kind === 'RANDOM' ? t('practice.randomGem') : towerName(t, kind) })
        const inHand = tool.type === 'conjure' && tool.kind === kind
        return (
          <Button
            key={kind}
            aria-label={label}
            title={`${label} (${KEYS[kind]})`}
            aria-pressed={inHand}
            onClick={() => dispatch(toolTaken(inHand ? { type: 'stone' } : { type: 'conjure', kind }))}
          >
            {kind === 'RANDOM' ? <Dices /> : <TowerPortrait kind={kind} />}
            {kind === 'RANDOM' ? t('caption.gem') : towerName(t, kind)}
          </Button>
        )
      })}
      <IconButton
        icon={ShieldCheck}
        label={t('practice.invulnerable')}
        caption={t('caption.shield')}
        hotkey="F10"
        aria-pressed={player.invulnerable}
        onClick={() => dispatch(play({ type: 'toggleInvulnerable' }))}
      />
    </div>
  )
}
