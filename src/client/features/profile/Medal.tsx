import { Coins, Fish, Gem, Ghost, Hourglass, Layers, Mountain, Route, Swords, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AchievementGroup } from '../../../content/achievements'
import styles from './Rewards.module.css'

const EMBLEMS: Record<AchievementGroup, LucideIcon> = {
  journey: Mountain,
  mastery: Swords,
  garden: Route,
  gems: Gem,
  fortune: Coins,
  spirits: Ghost,
  worlds: Layers,
  pond: Fish,
  sand: Hourglass,
}

/** A gold disc once earned, and a dashed ring until then. */
export function Medal({ group, earned }: { group: AchievementGroup; earned: boolean }): ReactNode {
  const Emblem = EMBLEMS[group]
  return (
    <span className={styles.medal} data-earned={earned}>
      <Emblem />
    </span>
  )
}
