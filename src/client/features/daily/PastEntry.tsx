import { Send } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Replay } from '../../../rules/replay'
import { Button } from '../../ui/Button'
import styles from './Daily.module.css'
import DailyEntry from './DailyEntry'
import { barTo } from './entering'

/** In the profile's history: a way to the board for a run that it still takes. */
export default function PastEntry({ run }: { run: Replay }): ReactNode {
  const { t } = useTranslation(['daily', 'online'])
  const [barred] = useState(() => barTo(run) !== undefined)
  const [opened, setOpened] = useState(false)
  if (barred) return null

  return (
    <footer className={styles.inHistory}>
      <Button icon={Send} aria-expanded={opened} onClick={() => setOpened(!opened)}>
        {t('entry.open')}
      </Button>
      {opened && <DailyEntry run={run} />}
    </footer>
  )
}
