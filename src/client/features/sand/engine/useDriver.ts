import { useEffect, useState } from 'react'
import type { Discovery } from '../../../../content/reactions'
import { useAppDispatch } from '../../../app/hooks'
import type { AppThunk } from '../../../app/store'
import { everyFrame } from '../../../platform/everyFrame'
import { playPondSound } from '../../pond/pondSounds'
import { recordDiscoveries } from '../journal/journalThunks'
import { voiceOf } from '../tools/pourSound'
import { useWatched } from '../watched'
import { Driver } from './Driver'

const discover =
  (found: Discovery[]): AppThunk =>
  (dispatch, getState) => {
    const pages = (): number => getState().profile.data.journal.length
    const before = pages()
    dispatch(recordDiscoveries(found))
    if (pages() > before) playPondSound('star')
  }

/** The loop of this visit to the sandbox. The world waits while it is `covered`, or cannot be seen. */
export function useDriver(covered: boolean): Driver {
  const dispatch = useAppDispatch()
  const [driver] = useState(() => new Driver())
  const unseen = useWatched(driver.display.trouble) !== undefined
  const waits = covered || unseen

  useEffect(() => driver.lease.hold(), [driver])
  useEffect(() => driver.discoveries.subscribe((found) => dispatch(discover(found))), [driver, dispatch])
  useEffect(() => driver.pours.subscribe((brush) => playPondSound(voiceOf(brush))), [driver])
  useEffect(() => everyFrame((seconds) => document.hidden || driver.advance(seconds, waits)), [driver, waits])
  return driver
}
