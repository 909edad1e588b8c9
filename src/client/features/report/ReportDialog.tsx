import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { Dialog } from '../../ui/Dialog'
import { selectDryVeins, selectRecording } from '../run/runSelectors'
import { OreWarning } from './OreWarning'
import { ReportCharts } from './ReportCharts'
import { WaveTiles } from './WaveTiles'

export function ReportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const last = useAppSelector(selectRecording).waves.at(-1)
  const dry = useAppSelector(selectDryVeins)
  useHotkeys({ KeyL: onClose })

  return (
    <Dialog
      title={t('report.title')}
      description={last ? t('report.about', { replace: last }) : t('report.none')}
      size="wide"
      onClose={onClose}
    >
      {last && <WaveTiles wave={last} />}
      {dry.length > 0 && <OreWarning veins={dry} />}
      <ReportCharts firstSpan="wave" />
    </Dialog>
  )
}
