import { BookOpen, ChartColumn, CircleHelp, ClipboardList, Flag, House, Settings, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { open, PATHS, replaceWith } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { HELP_PATH, REPORT_PATH } from '../../game/gamePaths'
import pause from '../../game/PauseDialog.module.css'
import { useMatch, useTable } from '../matchContext'
import { seatsThatAre } from '../standing'
import styles from './Dialogs.module.css'
import { OUT_PATH, SETTINGS_PATH, SURRENDER_PATH } from './paths'

export function MatchMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { seat, coop } = useMatch()
  const table = useTable()
  const out = seatsThatAre(table, 'out').some(({ id }) => id === seat)

  return (
    <Dialog title={tm('menu.name', { code: table.id })} description={tm('menu.goesOn')} size="narrow" onClose={onClose}>
      <Button look="primary" icon={Swords} data-first-focus onClick={onClose}>
        {tm('menu.back')}
      </Button>
      <div className={pause.places}>
        <Button icon={BookOpen} onClick={() => open(PATHS.recipes)}>
          {t('caption.recipes')}
        </Button>
        <Button icon={ChartColumn} onClick={() => open(REPORT_PATH)}>
          {t('report.title')}
        </Button>
        <Button icon={Settings} onClick={() => open(SETTINGS_PATH)}>
          {t('settings.title')}
        </Button>
        <Button icon={CircleHelp} onClick={() => open(HELP_PATH)}>
          {t('help.title')}
        </Button>
        {out ? (
          <Button icon={ClipboardList} onClick={() => replaceWith(OUT_PATH)}>
            {tm('out.report')}
          </Button>
        ) : (
          <Button icon={Flag} onClick={() => replaceWith(SURRENDER_PATH)}>
            {tm('surrender.action')}
          </Button>
        )}
        <Button icon={House} onClick={() => open(PATHS.menu)}>
          {t('pause.toMenu')}
        </Button>
      </div>
      <div className={styles.notes}>
        {!out && <p>{tm('menu.seatKept')}</p>}
        <p>{tm('clock.about')}</p>
        {coop && <p>{tm('ping.about')}</p>}
        <p>
          {tm('menu.keyHash')} <code>{table.keyHash}</code>
        </p>
      </div>
    </Dialog>
  )
}
