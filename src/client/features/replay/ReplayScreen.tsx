import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RULES_VERSION } from '../../../rules/recording'
import type { Replay } from '../../../rules/replay'
import { useAppStore } from '../../app/hooks'
import { closeTo, PATHS } from '../../app/navigation'
import type { AppState } from '../../app/store'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Message } from '../../ui/Message'
import { TouchTooltip } from '../../ui/TouchTooltip'
import { keptReplay } from './importedReplay'
import { ReplayDetails } from './ReplayDetails'
import { pastSource, SOURCES } from './replayPath'
import { Viewer } from './Viewer'
import { WaveTable } from './WaveTable'

function replayAt(source: string, { record, importedReplay, profile }: AppState): Replay | undefined {
  if (source === SOURCES.present) return record ?? undefined
  if (source === SOURCES.file) return importedReplay ?? keptReplay()
  return profile.data.history.find(({ id }) => pastSource(id) === source)
}

const leave = (): void => closeTo(PATHS.menu)

/** It only reads the store, so the run in progress is never disturbed. */
export default function ReplayScreen({ source, wave }: { source: string; wave: number }): ReactNode {
  const { t } = useTranslation('replay')
  const store = useAppStore()
  const [replay] = useState(() => replayAt(source, store.getState()))

  if (!replay) {
    return (
      <Message title={t('missing.title')} text={t('missing.text')}>
        <Button look="primary" onClick={leave}>
          {t('leave')}
        </Button>
      </Message>
    )
  }
  if (replay.recording.rules !== RULES_VERSION) {
    return (
      <Dialog title={t('otherRules.title')} description={t('otherRules.text')} onClose={leave}>
        <ReplayDetails replay={replay} />
        <WaveTable waves={replay.recording.waves} />
      </Dialog>
    )
  }
  return (
    <>
      <Viewer {...{ replay, source }} fromWave={Number.isInteger(wave) ? wave : 1} onLeave={leave} />
      <TouchTooltip />
    </>
  )
}
