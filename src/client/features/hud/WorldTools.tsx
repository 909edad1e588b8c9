import { Footprints, Layers } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { phaseRefusal } from '../../../rules/apply'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { toggleTool } from '../control/controlThunks'
import { levelName, switchLevel } from '../control/levels'
import { selectRun } from '../run/runSelectors'
import styles from './Tools.module.css'

/** The level switch and the keeper. A flat map has neither, except to put down a keeper that is in hand. */
export function WorldTools(): ReactNode {
  const { t } = useTranslation('content')
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const level = useAppSelector((state) => levelName(state.control.level))
  const walking = useAppSelector((state) => state.control.tool.type === 'keeper')
  const { terrain } = run.board.map
  if (!terrain && !walking) return null

  return (
    <div className={styles.world}>
      {terrain && (
        <IconButton
          icon={Layers}
          label={t('level.switch', { level: t(`level.${level}.short`) })}
          caption={t(`level.${level}.short`)}
          hotkey="8"
          data-coach="level"
          data-level={level}
          onClick={() => dispatch(switchLevel())}
        />
      )}
      {!phaseRefusal(run, 'walk') && (
        <IconButton
          className={styles.keeper}
          icon={Footprints}
          label={t('keeper.take')}
          caption={t('keeper.short')}
          hotkey="9"
          data-coach="keeper"
          aria-pressed={walking}
          onClick={() => dispatch(toggleTool('keeper'))}
        />
      )}
    </div>
  )
}
