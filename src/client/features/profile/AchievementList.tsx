import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ACHIEVEMENT_GROUPS, ACHIEVEMENTS, type Achievement } from '../../../content/achievements'
import { earnedOf, type Standing } from '../../../profile/achievements'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { useNumber } from '../../ui/useNumber'
import { Medal } from './Medal'
import styles from './Profile.module.css'
import { achievementAbout } from './wording'

function AchievementCard({ achievement, standing }: { achievement: Achievement; standing?: Standing }): ReactNode {
  const { t, i18n } = useTranslation('profile')
  const number = useNumber()
  const { id, group, goal } = achievement
  const name = t(`achievement.${id}.name`)
  const progress = Math.min(standing?.progress ?? 0, goal)
  const day =
    standing?.earned && new Date(standing.earned.at).toLocaleDateString(i18n.language, { dateStyle: 'medium' })

  return (
    <li className={styles.card} aria-label={name}>
      <Medal group={group} earned={day !== undefined} />
      <div>
        <strong>{name}</strong>
        <small>{achievementAbout(t, achievement)}</small>
        {day && <small className={styles.gold}>{t('achievements.earnedOn', { day })}</small>}
        {!day && goal > 1 && (
          <small className={styles.progress}>
            <Meter label={name} value={progress} max={goal} tone="yellow" />
            {number(progress)} / {number(goal)}
          </small>
        )}
      </div>
    </li>
  )
}

export function AchievementList(): ReactNode {
  const { t } = useTranslation('profile')
  const standings = useAppSelector((state) => state.achievements.standings)
  const earned = earnedOf(standings).length
  const count = t('achievements.count', { earned, all: ACHIEVEMENTS.length })

  return (
    <>
      <p className={styles.progress}>
        <Meter label={count} value={earned} max={ACHIEVEMENTS.length} tone="yellow" />
        {count}
      </p>
      {ACHIEVEMENT_GROUPS.map((group) => (
        <Fragment key={group}>
          <h3>{t(`achievements.group.${group}`)}</h3>
          <ul className={styles.cards}>
            {ACHIEVEMENTS.filter((achievement) => achievement.group === group).map((achievement) => (
              <AchievementCard key={achievement.id} achievement={achievement} standing={standings[achievement.id]} />
            ))}
          </ul>
        </Fragment>
      ))}
    </>
  )
}
