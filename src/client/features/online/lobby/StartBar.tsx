import type { TFunction } from 'i18next'
import { Check, Play } from 'lucide-react'
import { useEffect, useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FEWEST_SEATS } from '../../../../content/online'
import { CREATOR } from '../../../../match/match'
import type { Denied } from '../../../../match/refusals'
import type { PublicSeat, Table } from '../../../../match/table'
import { Button } from '../../../ui/Button'
import type { MatchLink } from '../link'
import { Problem, Waiting } from '../notes'
import { useLink } from '../useLink'
import { refusalText } from '../wording'
import styles from './Lobby.module.css'

/** What keeps the match from starting. The creator is never waited for: their Start is their word. */
function awaitedText(t: TFunction, { setup, seats }: Table, language: string): string | undefined {
  const names = (some: PublicSeat[]): string => new Intl.ListFormat(language).format(some.map(({ name }) => name))
  const away = seats.filter(({ connected }) => !connected)
  const unready = seats.filter(({ id, status }) => id !== CREATOR && status !== 'ready')
  if (seats.length < FEWEST_SEATS[setup.mode])
    return t(setup.rated ? 'awaited.ratedRival' : 'awaited.rival', { ns: 'online' })
  if (away.length > 0) return t('awaited.away', { ns: 'online', names: names(away) })
  return unready.length > 0 ? t('awaited.unready', { ns: 'online', names: names(unready) }) : undefined
}

/** The last refusal, until the lobby changes. */
function useRefusal(link: MatchLink): Denied['refusal'] | undefined {
  const [refusal, setRefusal] = useState<Denied['refusal']>()
  useEffect(() => link.onEvent((event) => setRefusal(event.type === 'refused' ? event.refusal : undefined)), [link])
  return refusal
}

export function StartBar({ link, table, own }: { link: MatchLink; table: Table; own: number }): ReactNode {
  const { t, i18n } = useTranslation(['ui', 'online'])
  const noteId = useId()
  const online = useLink(link, ({ status }) => status === 'online')
  const starting = useLink(link, ({ unanswered }) => unanswered.some(({ action }) => action.type === 'start'))
  const refusal = useRefusal(link)
  const ready = table.seats.some(({ id, status }) => id === own && status === 'ready')
  const hosting = own === CREATOR
  const awaited = awaitedText(t, table, i18n.language)
  const canStart = online && !starting && awaited === undefined

  function start(): void {
    if (!ready) link.request({ type: 'setReady', ready: true })
    link.request({ type: 'start' })
  }

  function note(): ReactNode {
    if (!online) return <Waiting>{t('online:lobby.lost')}</Waiting>
    if (refusal) return <Problem>{refusalText(t, refusal)}</Problem>
    const next = awaited ?? t(hosting ? 'online:awaited.nobody' : 'online:awaited.host')
    return <p role="status">{hosting || ready ? next : t('online:awaited.you')}</p>
  }

  return (
    <footer className={styles.bar}>
      <div id={noteId}>{note()}</div>
      {hosting ? (
        <Button
          look="primary"
          icon={Play}
          aria-disabled={!canStart}
          aria-describedby={noteId}
          onClick={canStart ? start : undefined}
        >
          {t('online:lobby.start')}
        </Button>
      ) : (
        <Button
          look={ready ? undefined : 'primary'}
          icon={ready ? undefined : Check}
          onClick={() => link.request({ type: 'setReady', ready: !ready })}
        >
          {t(ready ? 'online:lobby.unready' : 'online:lobby.ready')}
        </Button>
      )}
    </footer>
  )
}
