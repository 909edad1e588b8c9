import { memo, type CSSProperties, type ReactNode } from 'react'
import { Dune, Pebbles } from './Ground'
import { Bubbles, Caustics, Motes, Shafts, Surface } from './Light'
import { BOULDER, CRAG, FITTING, LANTERN, LANTERN_FLAME, LILY, MOSS_BALLS, PAGODA, TORII } from './ornaments'
import { units } from './paint'
import { Plants, type Planting } from './Plants'
import styles from './Scenery.module.css'

// prettier-ignore
const ROWS = {
  far: [['ribbon', 8, 66], ['feather', 24, 50, 'wide'], ['ribbon', 37, 40, 'wide'], ['ribbon', 68, 48, 'wide'], ['feather', 82, 58], ['ribbon', 97, 72]],
  middle: [['ribbon', 2, 76], ['feather', 10, 52, 'wide'], ['rotala', 17, 36], ['rotala', 43, 16, 'wide'], ['ribbon', 84, 50, 'wide'], ['rotala', 90, 46, 'wide'], ['feather', 97, 62, 'wide']],
  low: [['bamboo', 63, 44, 'wide'],
['bamboo', 90, 62, 'tall'], ['sword', 6, 22, 'wide'], ['sword', 47, 11, 'wide'], ['sword', 93, 20]],
  front: [['ribbon', -1, 40], ['sword', 13, 14], ['sword', 66, 9, 'wide'], ['rotala', 99, 24]],
} satisfies Record<string, Planting[]>

interface OrnamentProps {
  /** Percent across the tank, and units up the sand. */
  at: [across: number, up: number]
  size: number
  haze?: number
  only?: 'wide'
  children: ReactNode
}

function Ornament({ at: [across, up], size, haze = 0, only, children }: OrnamentProps): ReactNode {
  const style = { left: `${across}%`, bottom: units(up), height: units(size), '--haze': `${haze}%` } as CSSProperties
  return (
    <svg viewBox="0 0 100 100" className={styles.ornament} style={style} data-only={only}>
      {children}
    </svg>
  )
}

/** All that is behind the fish, from the back forward. */
export const Background = memo(function Background(): ReactNode {
  return (
    <div className={styles.layer} aria-hidden>
      <div className={styles.sunset} />
      <div className={styles.moon} />
      <Ornament at={[12, 14]} size={58} haze={88}>
        {CRAG}
      </Ornament>
      <Ornament at={[88, 14]} size={46} haze={88} only="wide">
        {CRAG}
      </Ornament>
      <Ornament at={[52, 21]} size={26} haze={70}>
        {PAGODA}
      </Ornament>
      <Dune crest="M0 8Q14-4 30 20T58 14 100 6" height={28} colours={['#7fc4c0', '#4f93a8']} haze={72} />
      <Plants plants={ROWS.far} root={18} haze={66} />
      <Dune crest="M0 4Q20 0 38 16T70 12 100 8" height={22} colours={['#e8dcb0', '#a9b49c']} haze={38} />
      <Shafts />
      <Bubbles across={22} count={5} />
      <Bubbles across={87} count={7} />
      <Plants plants={ROWS.middle} root={12} haze={18} />
      <Dune crest="M0 6Q16 -4 34 8T64 14 100 2" height={16} colours={['#efd79e', '#c99a68']} haze={8} />
      <Pebbles count={22} size={[0.15, 0.5]} band={[4, 13]} />
      <Caustics on="sand" />
      <Ornament at={[19, 10]} size={32} haze={8} only="wide">
        {CRAG}
      </Ornament>
      <Ornament at={[35, 10]} size={29} haze={6}>
        {TORII}
      </Ornament>
      <Ornament at={[83, 9]} size={17} only="wide">
        {BOULDER}
      </Ornament>
      <Ornament at={[5, 8]} size={17}>
        {BOULDER}
      </Ornament>
      <Plants plants={ROWS.low} root={7} haze={0} />
      <Ornament at={[74, 7]} size={26}>
        {LANTERN}
      </Ornament>
      <div className={styles.lamplight}>
        <Ornament at={[74, 7]} size={26}>
          {LANTERN_FLAME}
        </Ornament>
      </div>
      <Ornament at={[55, 6]} size={8}>
        {MOSS_BALLS}
      </Ornament>
      <Motes />
      <Caustics on="surface" />
      <Surface />
    </div>
  )
})

export const Foreground = memo(function Foreground(): ReactNode {
  return (
    <div className={styles.front} aria-hidden>
      {[16, 72].map((across) => (
        <svg
          key={across}
          viewBox="0 60 100 40"
          className={styles.lily}
          style={{ left: `${across}%`, animationDelay: `${-across}s` }}
        >
          {LILY}
        </svg>
      ))}
      <Plants plants={ROWS.front} root={2} haze={0} />
      <Dune crest="M0 10Q25 0 50 24T100 8" height={4} colours={['#8a6f6c', '#3d3050']} haze={0} />
      <Pebbles count={70} size={[0.7, 1.6]} band={[0, 3.6]} />
      <div className={styles.glass} />
      {[0, 1, 2, 3].map((corner) => (
        <svg key={corner} viewBox="0 0 100 100" className={styles.fitting} data-corner={corner}>
          {FITTING}
        </svg>
      ))}
    </div>
  )
})
