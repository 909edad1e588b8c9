import { Eye, House } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Report } from '../../../../match/report'
import { open, PATHS } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { ButtonRow } from '../../../ui/ButtonRow'
import { Dialog } from '../../../ui/Dialog'
import { PersonalReport } from '../../online/results/PersonalReport'
import { useMatch, useTable } from '../matchContext'

/** For a player who is out of a match that goes on. Closing it starts the watching. */
export function OutDialog({ report, onClose }: { report: Report; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['match', 'ui'])
  const { watching } = useMatch()
  const { seats } = useTable()

  function watch(): void {
    const rival = watching.rival ?? watching.rivals[0]
    if (rival) watching.choose(rival.id)
    onClose()
  }

  return (
    <Dialog
      title={report.place ? t('out.place', { place: report.place, of: seats.length }) : t('out.title')}
      description={t(report.place ? 'out.about' : 'out.team')}
      onClose={watch}
    >
      <ButtonRow>
        <Button look="primary" icon={Eye} onClick={watch}>
          {t('watch.start')}
        </Button>
        <Button icon={House} onClick={() => open(PATHS.menu)}>
          {t('ui:pause.toMenu')}
        </Button>
      </ButtonRow>
      <PersonalReport report={report} team={seats.map(({ id, name, bot }) => ({ seat: id, name, bot }))} />
    </Dialog>
  )
}
