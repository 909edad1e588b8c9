import { BookOpen, Box, ChartColumn, Link, Link2Off, Video } from 'lucide-react'
import { useState, type ReactNode, type RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import { phaseRefusal } from '../../../rules/apply'
import { readyOffers } from '../../../rules/build/offers'
import { isCampaign } from '../../../rules/mode'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { IconButton } from '../../ui/IconButton'
import { toggleTool } from '../control/controlThunks'
import { switchLevel } from '../control/levels'
import { REPORT_PATH } from '../game/gamePaths'
import { Part } from '../game/Part'
import { refusalText } from '../notices/wording'
import { selectRecording, selectRun } from '../run/runSelectors'
import { projectionToggled } from '../settings/settingsSlice'
import { CameraActionButtons } from './CameraActionButtons'
import { LevelSwitch } from './LevelSwitch'
import styles from './Tools.module.css'

/** The recipe book, link dragging, the camera, the report and the level switch. */
export function Tools({ camera }: { camera: RefObject<CameraHandle | null> }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const linking = useAppSelector((state) => state.control.tool.type === 'link')
  const level = useAppSelector((state) => state.control.level)
  const flat = useAppSelector((state) => state.settings.projection === 'orthographic')
  const [cameraShown, setCameraShown] = useState(false)
  const toggleCamera = (): void => setCameraShown(!cameraShown)
  useHotkeys({ KeyC: toggleCamera })
  const fought = useAppSelector(selectRecording).waves.length > 0
  const linkRefusal = phaseRefusal(run, 'relink')
  const ready = phaseRefusal(run, 'craft') ? 0 : readyOffers(run).length

  return (
    <div className={styles.tools} data-under-sheet="upright">
      {cameraShown && (
        <div className={styles.camera} role="group" aria-label={t('camera.title')}>
          <CameraActionButtons camera={camera} />
          <IconButton
            icon={Box}
            label={t('settings.projection')}
            caption={t('settings.orthographic')}
            hotkey="P"
            aria-pressed={flat}
            onClick={() => dispatch(projectionToggled())}
          />
        </div>
      )}
      <div className={styles.column}>
        <IconButton
          icon={BookOpen}
          label={t('recipes.title')}
          caption={t('caption.recipes')}
          hotkey="B"
          data-coach="recipes"
          data-ready={ready > 0}
          onClick={() => open(PATHS.recipes)}
        >
          {ready > 0 && <span className={styles.badge}>{ready}</span>}
        </IconButton>
        <IconButton
          className={styles.link}
          icon={linkRefusal ? Link2Off : Link}
          label={t('hud.dragLink')}
          caption={t('caption.link')}
          hotkey="U"
          data-coach="link"
          aria-pressed={linking}
          aria-disabled={linkRefusal !== undefined}
          {...(linkRefusal && { title: refusalText(t, linkRefusal) })}
          onClick={() => dispatch(toggleTool('link'))}
        />
        <IconButton
          icon={Video}
          label={t('camera.title')}
          caption={t('camera.title')}
          hotkey="C"
          aria-expanded={cameraShown}
          onClick={toggleCamera}
        />
        <Part name="tools" />
        {isCampaign(run) && fought && run.phase.name !== 'wave' && (
          <IconButton
            className={styles.report}
            icon={ChartColumn}
            label={t('report.title')}
            caption={t('report.title')}
            hotkey="L"
            onClick={() => open(REPORT_PATH)}
          />
        )}
      </div>
      {run.board.map.terrain && (
        <div className={styles.level}>
          <LevelSwitch level={level} onSwitch={() => dispatch(switchLevel())} />
        </div>
      )}
    </div>
  )
}
