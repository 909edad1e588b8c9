import { Sparkles } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchResult } from '../../../../match/report'
import { open, PATHS } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { ButtonRow } from '../../../ui/ButtonRow'
import { Dialog } from '../../../ui/Dialog'
import { FairDraws } from '../FairDraws'
import { MenuButton } from '../Setback'
import { Banner } from './Banner'
import { PersonalReport } from './PersonalReport'
import { Podium } from './Podium'
import styles from './Results.module.css'

/** How a match ended, as the player in `seat` is told it. Their own report is the one that it opens on. */
export function Results({ result, seat }: { result: MatchResult; seat: number }): ReactNode {
  const { t } = useTranslation('online')
  const [shown, setShown] = useState(seat)
  const report = result.reports.find((each) => each.seat === shown)

  return (
    <Dialog title={t('results.title')} size="broad" onClose={() => open(PATHS.menu)}>
      <div className={styles.halves}>
        <div className={styles.stage}>
          <Banner result={result} own={seat} />
          {result.reports.length > 1 && <Podium reports={result.reports} own={seat} shown={shown} onShow={setShown} />}
        </div>
        {report && <PersonalReport report={report} />}
      </div>
      <FairDraws keyHash={result.keyHash} />
      <footer className={styles.actions}>
        <ButtonRow>
          <Button look="primary" icon={Sparkles} onClick={() => open(PATHS.online)}>
            {t('results.again')}
          </Button>
          <MenuButton />
        </ButtonRow>
      </footer>
    </Dialog>
  )
}
