import { SPECIES } from '../../../../content/fish'
import type { VoiceName } from '../../../sound/voices'
import { playPondSound } from '../pondSounds'
import type { Angler, AnglerView, Sign } from './Angler'

const VOICES: Partial<Record<AnglerView['phase'] | Sign, VoiceName>> = {
  flying: 'cast',
  waiting: 'plop',
  nibble: 'nibble',
  biting: 'bite',
  fighting: 'aim',
  gather: 'gather',
  snapped: 'snap',
  slipped: 'getaway',
  early: 'getaway',
  late: 'getaway',
}

const STEPS_A_CLICK = 8
/** The reel's clicks climb this many notes as the line tightens, so that it can be played by ear. */
const CLICK_NOTES = 7

/** Gives the cast its voices, until the function that it gives is called. */
export function hearAngler(angler: Angler): () => void {
  let before = angler.getView()
  const stops = [
    angler.changes.subscribe((view) => {
      const { phase, sign, fish } = view
      const news = phase === before.phase ? sign !== before.sign && sign : phase
      before = view
      const voice = news && VOICES[news]
      if (voice) playPondSound(voice)
      if (news !== 'landed' || !fish) return
      playPondSound(['rare', 'legendary'].includes(SPECIES[fish.id].rarity) ? 'rareCatch' : 'catch')
      playPondSound('coins')
    }),
    angler.steps.subscribe(({ phase, steps, held, fight }) => {
      if (phase !== 'fighting' || steps % STEPS_A_CLICK !== 0) return
      if (before.sign === 'tight') playPondSound('strain', Math.floor(fight.strain * 3))
      else if (held) playPondSound('reel', Math.round(fight.tension * CLICK_NOTES))
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
