import { useEffectEvent, useLayoutEffect, useRef, type ReactNode, type Ref } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, type Fish } from '../../../content/fish'
import { FishPortrait } from '../../ui/fish/FishPortrait'
import { weightText } from '../pond/wording'
import styles from './Inhabitant.module.css'
import type { Shoal } from './swim/Shoal'
import { lengthOf } from './swim/swimmer'
import type { Leaver } from './useKeeping'

function Body({ fish, ref }: { fish: Fish; ref?: Ref<HTMLSpanElement> }): ReactNode {
  return (
    <span ref={ref} className={styles.body} data-glows={SPECIES[fish.id].glows}>
      <FishPortrait id={fish.id} variant={fish.v} swimming />
    </span>
  )
}

interface InhabitantProps {
  shoal: Shoal
  name: string
  fish: Fish
  chosen: boolean
  onChoose: () => void
}

/** One fish's button. The shoal sizes and moves it, by the key that is its `name`. */
export function Inhabitant({ shoal, name, fish, chosen, onChoose }: InhabitantProps): ReactNode {
  const { t } = useTranslation('pond')
  const button = useRef<HTMLButtonElement>(null)
  const body = useRef<HTMLSpanElement>(null)
  const join = useEffectEvent(() =>
    button.current && body.current ? shoal.join(name, fish, button.current, body.current) : undefined,
  )
  useLayoutEffect(() => join(), [])

  return (
    <button
      ref={button}
      type="button"
      className={styles.fish}
      // The small swim in front, where they can be seen and tapped.
      style={{ zIndex: chosen ? 99 : Math.round(90 - 200 * lengthOf(fish)) }}
      data-fish={name}
      aria-label={[t(`species.${fish.id}.name`), t(`variant.${fish.v}`), weightText(t, fish.w)].join(', ')}
      aria-expanded={chosen}
      onFocus={onChoose}
      // A pointer has chosen on its way down, and another fish may be under it by now.
      onClick={({ detail }) => detail === 0 && onChoose()}
    >
      <Body fish={fish} ref={body} />
    </button>
  )
}

export function Leaving({ leaver, onGone }: { leaver: Leaver; onGone: () => void }): ReactNode {
  return (
    <div className={styles.leaver} style={leaver.style} data-heading={leaver.heading} onAnimationEnd={onGone}>
      <Body fish={leaver.fish} />
    </div>
  )
}
