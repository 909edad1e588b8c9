import { useMemo } from 'react'
import type { Discovery } from '../../../../content/reactions'
import { knownIn } from '../../../../profile/journal'
import { useAppSelector } from '../../../app/hooks'

/** What has been found, oldest first. */
export function useJournal(): Discovery[] {
  const journal = useAppSelector(({ profile }) => profile.data.journal)
  return useMemo(() => knownIn(journal), [journal])
}
