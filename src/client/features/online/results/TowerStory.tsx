import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Story } from '../../../../match/stories'
import { TowerPortrait } from '../../../ui/TowerPortrait'
import { useNumber } from '../../../ui/useNumber'
import { towerName } from '../../info/names'
import { SeatBadge } from '../SeatBadge'
import styles from './Towers.module.css'
import { playerName, qualityOf, type Named } from './wording'

interface StoryProps {
  story: Story
  /** Who may have had a hand in it. Without them nobody is credited. */
  team?: readonly Named[]
}

export function SupportNote({ story: { added = 0, held = 0 } }: { story: Story }): ReactNode {
  const { t } = useTranslation('online')
  const number = useNumber()
  const notes = [
    added > 0 && t('story.added', { damage: number(added, 0) }),
    held > 0 && t('story.held', { seconds: number(held) }),
  ].filter(Boolean)
  return notes.length > 0 && <small className={styles.support}>{notes.join(' · ')}</small>
}

/** `earlier` is what the tower has since stopped being. */
function Chapter({ story, team, earlier }: StoryProps & { earlier?: boolean }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const { kind, how, wave, seat, from = [] } = story
  const maker = team?.find((player) => player.seat === seat)

  return (
    <li>
      <div className={styles.chapter}>
        <TowerPortrait kind={kind} quality={qualityOf(story)} size={30} />
        <span>
          <b>{towerName(t, kind, qualityOf(story))}</b>{' '}
          <small>
            {t(`online:story.how.${how}`, { wave })}{' '}
            {team && (
              <span className={styles.maker}>
                <SeatBadge seat={seat} />
                <bdi>{maker ? playerName(t, maker) : t('online:story.teammate')}</bdi>
              </span>
            )}
          </small>{' '}
          {earlier && <SupportNote story={story} />}
        </span>
      </div>
      {from.length > 0 && (
        <ul data-branches={from.length > 1}>
          {from.map((source, index) => (
            <Chapter key={index} story={source} team={team} earlier />
          ))}
        </ul>
      )}
    </li>
  )
}

/** A tower's family tree, from what it is now down to the stones that were placed. */
export function TowerStory({ story, team }: StoryProps): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const label = t('online:story.of', { tower: towerName(t, story.kind, qualityOf(story)) })
  return (
    <ul className={styles.story} aria-label={label}>
      <Chapter story={story} team={team} />
    </ul>
  )
}
