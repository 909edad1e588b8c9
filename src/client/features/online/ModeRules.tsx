import { Coins, Crown, Gem, HeartHandshake, Swords, Timer, Trophy, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MODE_SPECS } from '../../../content/modes'
import type { CLOCKS, OnlineMode } from '../../../content/online'
import styles from './Parts.module.css'

const LINES = ['field', 'round', 'goal'] as const

const ICONS: Record<OnlineMode, Record<(typeof LINES)[number] | 'mode', LucideIcon>> = {
  survivor: { mode: Swords, field: Gem, round: Timer, goal: Crown },
  coop: { mode: HeartHandshake, field: Coins, round: Timer, goal: Trophy },
}

export function ModeIcon({ mode }: { mode: OnlineMode }): ReactNode {
  const Icon = ICONS[mode].mode
  return <Icon />
}

/** Only a lobby knows the `clocks`, which each server sets for itself. */
export function ModeRules({ mode, clocks }: { mode: OnlineMode; clocks?: typeof CLOCKS }): ReactNode {
  const { t } = useTranslation('online')
  const replace = { seconds: clocks && clocks.build / 1000, waves: MODE_SPECS.campaign.winningWave }
  return (
    <ul className={styles.rules} aria-label={t('lobby.rules')}>
      {LINES.filter((line) => clocks || line !== 'round').map((line) => {
        const Icon = ICONS[mode][line]
        return (
          <li key={line}>
            <Icon />
            {t(`mode.${mode}.${line}`, { replace })}
          </li>
        )
      })}
    </ul>
  )
}
