import { ArrowLeft, Coins, Heart, List } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Replay } from '../../../rules/replay'
import { isCampaign } from '../../../rules/mode'
import { amendTo } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { Dialog } from '../../ui/Dialog'
import { IconButton } from '../../ui/IconButton'
import { useNumber } from '../../ui/useNumber'
import { levelAfter } from '../control/levels'
import { LevelSwitch } from '../hud/LevelSwitch'
import { soundInstead } from '../sound/screening'
import { CameraButtons } from './CameraButtons'
import { Controls } from './Controls'
import { EndingDialog } from './EndingDialog'
import { Projector } from './Projector'
import styles from './Replay.module.css'
import { ReplayBoard } from './ReplayBoard'
import { ReplayDetails } from './ReplayDetails'
import { replayPath } from './replayPath'
import { useProjection } from './useProjection'
import { WaveTable } from './WaveTable'

/** Browsers limit how often an address may change, and a dragged slider would pass that. */
const ADDRESS_DELAY_MS = 400

interface ViewerProps {
  replay: Replay
  source: string
  fromWave: number
  onLeave: () => void
}

export function Viewer({ replay, source, fromWave, onLeave }: ViewerProps): ReactNode {
  const { t } = useTranslation('replay')
  const number = useNumber()
  const camera = useRef<CameraHandle>(null)
  const [projector] = useState(() => new Projector(replay, fromWave))
  const view = useProjection(projector)
  useEffect(() => soundInstead({ projector }), [projector])
  const wave = Math.min(view.seeking ?? view.run.phase.wave, projector.lastWave)
  const [listing, setListing] = useState(false)
  const ending = view.endingSeen ? undefined : view.ending
  const keys = !listing && !ending

  useEffect(() => {
    const timer = setTimeout(() => amendTo(replayPath(source, wave)), ADDRESS_DELAY_MS)
    return () => clearTimeout(timer)
  }, [source, wave])

  function list(): void {
    projector.setPaused(true)
    setListing(true)
  }
  const { map } = view.board
  const [level, setLevel] = useState<number>()
  const switchLevel = (): void => setLevel(map.terrain && levelAfter(map, level))
  useHotkeys({ Escape: onLeave, KeyL: list, Digit8: switchLevel }, keys)

  function watchFrom(chosen: number): void {
    setListing(false)
    projector.seek(chosen)
    projector.setPaused(false)
  }

  return (
    <main className={styles.viewer}>
      <div className={styles.board} role="group" aria-label={t('board')}>
        <ReplayBoard {...{ projector, view, level, camera }} />
      </div>
      <div className={styles.panels}>
        <header className={styles.bar}>
          <IconButton icon={ArrowLeft} label={t('leave')} hotkey="Esc" plain onClick={onLeave} />
          <h1>{t('waveOf', { wave, last: projector.lastWave })}</h1>
          <span role="group" aria-label={t('health')} data-gauge="health">
            <Heart /> {view.health}
          </span>
          {isCampaign(replay) && (
            <span role="group" aria-label={t('gold')} data-gauge="gold">
              <Coins /> {number(view.gold)}
            </span>
          )}
          <IconButton icon={List} label={t('waves.title')} hotkey="L" plain onClick={list} />
        </header>
        <CameraButtons {...{ camera, keys }}>
          {map.terrain && <LevelSwitch level={level} onSwitch={switchLevel} />}
        </CameraButtons>
        <Controls {...{ projector, view, wave, keys }} />
      </div>
      {listing && (
        <Dialog title={t('waves.title')} onClose={() => setListing(false)}>
          <ReplayDetails replay={replay} />
          <WaveTable waves={replay.recording.waves} onSeek={watchFrom} />
        </Dialog>
      )}
      {ending && (
        <EndingDialog
          {...{ replay, ending, onLeave }}
          run={view.run}
          onAgain={() => watchFrom(1)}
          onClose={() => projector.dismissEnding()}
        />
      )}
    </main>
  )
}
