import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ReportedTower } from '../../../../match/report'
import { Button } from '../../../ui/Button'
import { tintOf } from '../../../ui/tint'
import { TowerPortrait } from '../../../ui/TowerPortrait'
import { useNumber } from '../../../ui/useNumber'
import { towerName } from '../../info/names'
import { SupportNote, TowerStory } from './TowerStory'
import styles from './Towers.module.css'
import { qualityOf, type Named } from './wording'

const AT_FIRST = 5

/** A support tower counts for what it added to the others. */
const worthOf = ({ damage, story }: ReportedTower): number => damage + (story?.added ?? 0)

const isMiner = ({ kind }: ReportedTower): number => Number(kind === 'MINER')

function TowerRow({ tower, best, team }: { tower: ReportedTower; best: number; team?: readonly Named[] }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const number = useNumber()
  const [unfolded, setUnfolded] = useState(false)
  const { kind, damage, kills, story } = tower

  return (
    <li style={tintOf(kind)}>
      <button type="button" aria-expanded={unfolded} disabled={!story} onClick={() => setUnfolded(!unfolded)}>
        <TowerPortrait kind={kind} quality={qualityOf(tower)} />
        <span>
          <strong>{towerName(t, kind, qualityOf(tower))}</strong>{' '}
          {damage > 0 && <small>{t('online:report.mvpFeats', { damage: number(damage, 0), kills })}</small>}{' '}
          {story && <SupportNote story={story} />}
        </span>
        {story && <ChevronDown />}
        {best > 0 && <i style={{ width: `${(100 * worthOf(tower)) / best}%` }} />}
      </button>
      {unfolded && story && <TowerStory story={story} team={team} />}
    </li>
  )
}

/** The best first. Each unfolds into its history, which credits the `team` if there was one. */
export function TowerList({ towers, team }: { towers: readonly ReportedTower[]; team?: readonly Named[] }): ReactNode {
  const { t } = useTranslation('online')
  const [whole, setWhole] = useState(false)
  const sorted = towers.toSorted((a, b) => worthOf(b) - worthOf(a) || isMiner(a) - isMiner(b))
  const best = Math.max(...towers.map(worthOf))

  return (
    <>
      <small>{t('story.hint')}</small>
      <ul className={styles.towers}>
        {(whole ? sorted : sorted.slice(0, AT_FIRST)).map((tower, index) => (
          <TowerRow key={index} tower={tower} best={best} team={team} />
        ))}
      </ul>
      {towers.length > AT_FIRST && (
        <Button aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t(whole ? 'story.fewer' : 'story.all')}
        </Button>
      )}
    </>
  )
}
