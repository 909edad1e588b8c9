import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MATCH_SPEEDS, ONLINE_MODES } from '../../../../content/online'
import type { Setup } from '../../../../match/match'
import { Choice, optionsOf } from '../../../ui/Choice'
import type { MatchLink } from '../link'
import styles from './Lobby.module.css'

export function SetupChoices({ setup, request }: { setup: Setup; request: MatchLink['request'] }): ReactNode {
  const { t } = useTranslation('online')
  const { mode, speed, rated } = setup
  const configure = (change: Partial<Setup>): void => request({ type: 'configure', mode, speed, ...change })

  return (
    <div className={styles.choices}>
      {!rated && (
        <Choice
          label={t('lobby.mode')}
          value={mode}
          options={optionsOf(ONLINE_MODES, (each) => t(`mode.${each}.name`))}
          onChange={(chosen) => configure({ mode: chosen })}
        />
      )}
      <Choice
        label={t('lobby.speed')}
        value={String(speed)}
        options={optionsOf(MATCH_SPEEDS.map(String), (each) => `${each}×`)}
        onChange={(chosen) => configure({ speed: MATCH_SPEEDS.find((each) => String(each) === chosen) ?? speed })}
      />
    </div>
  )
}
