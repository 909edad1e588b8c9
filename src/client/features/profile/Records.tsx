import { Trophy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DIFFICULTIES } from '../../../content/modes'
import type { World } from '../../../content/worlds'
import { COUNTERS } from '../../../profile/ledger'
import { isWin, recordFor, type Result } from '../../../profile/records'
import { inWorld } from '../../../rules/map/terrain'
import type { RunSettings } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { useNumber } from '../../ui/useNumber'
import { todaysSeed } from '../menu/daily'
import { WorldChoice } from '../menu/WorldChoice'
import styles from './Profile.module.css'
import { contestText, resultText } from './wording'

const PAST_DAILIES_SHOWN = 7

/** A world's standing contests, played or not, then on Meadow the latest Dailies. */
function contestsOf(records: readonly Result[], world: World): RunSettings[] {
  const standing: RunSettings[] = [
    ...DIFFICULTIES.map((difficulty): RunSettings => ({ mode: 'campaign', difficulty, seed: '', ...inWorld(world) })),
    { mode: 'classic', difficulty: 'normal', seed: '', ...inWorld(world) },
  ]
  if (world !== 'meadow') return standing
  const today = todaysSeed()
  const pastDailies = records.filter(({ settings }) => settings.mode === 'daily' && settings.seed !== today)
  return [
    ...standing,
    { mode: 'daily', difficulty: 'normal', seed: today },
    ...pastDailies.slice(0, PAST_DAILIES_SHOWN).map(({ settings }) => settings),
  ]
}

function RecordCard({ contest, record }: { contest: RunSettings; record: Result | undefined }): ReactNode {
  const { t: common, i18n } = useTranslation()
  const { t } = useTranslation('profile')
  const name = contestText(common, contest, i18n.language)
  return (
    <li className={styles.card} aria-label={name}>
      <div>
        <small>{name}</small>
        {record ? <strong>{resultText(t, record)}</strong> : <span>{t('records.none')}</span>}
      </div>
      {record && isWin(record) && <Trophy className={styles.gold} role="img" aria-label={t('result.won')} />}
    </li>
  )
}

export function Records(): ReactNode {
  const { t } = useTranslation('profile')
  const number = useNumber()
  const { records, ledger } = useAppSelector((state) => state.profile.data)
  const [world, setWorld] = useState<World>('meadow')
  return (
    <>
      <WorldChoice value={world} onChange={setWorld} />
      <ul className={styles.cards}>
        {contestsOf(records, world).map((contest, index) => (
          <RecordCard key={index} contest={contest} record={recordFor(records, contest)} />
        ))}
      </ul>
      <small>{t('records.about')}</small>
      <h3>{t('records.lifetime')}</h3>
      <dl className={styles.counters}>
        {COUNTERS.map((counter) => (
          <div key={counter}>
            <dt>{t(`records.counter.${counter}`)}</dt>
            <dd>{number(ledger.lifetime[counter])}</dd>
          </div>
        ))}
      </dl>
    </>
  )
}
