import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { RARITIES, SPECIES } from '../../../../content/fish'
import { rodOf } from '../../../../profile/angling'
import { useAppSelector } from '../../../app/hooks'
import { FishPortrait } from '../../../ui/fish/FishPortrait'
import { useCalm } from '../../settings/useSceneSettings'
import type { Angler } from '../play/Angler'
import { useAnglerView } from '../play/useAngler'
import { RodArt } from '../rods/RodArt'
import { tackleDrawer } from './drawTackle'
import { Float } from './Float'
import { Keeper } from './Keeper'
import { Layer, units } from './Layer'
import { easeToward, poseOf } from './pose'
import type { Stage } from './stage'
import styles from './Tackle.module.css'

/** The keeper and all from its hands to the fish. React builds it, and each frame only moves its parts. */
export function Tackle({ angler, stage }: { angler: Angler; stage: Stage }): ReactNode {
  const { phase, sign, fish } = useAnglerView(angler)
  const rod = useAppSelector(({ profile }) => rodOf(profile.data.pond).id)
  const calm = useCalm()
  const root = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    if (!root.current) return
    const draw = tackleDrawer(root.current, stage)
    const pose = poseOf(angler.cast, stage, 0)
    let time = 0
    draw(pose)
    return angler.frames.subscribe((seconds) => {
      // Without time nothing trembles or bobs, and what tells of the cast still moves.
      if (!calm) time += seconds
      if (easeToward(pose, poseOf(angler.cast, stage, time), seconds)) draw(pose)
    })
  }, [angler, stage, calm])

  const length = fish ? 72 + 14 * RARITIES.indexOf(SPECIES[fish.id].rarity) : 0
  return (
    <div ref={root} className={styles.tackle} data-phase={phase} data-sign={sign}>
      <div data-part="fish" className={styles.fish} style={{ width: units(length) }}>
        {fish && <FishPortrait id={fish.id} shadow swimming />}
      </div>
      <Layer stage={stage}>
        <path data-part="line" className={styles.line} />
        <g data-part="keeper">
          <Keeper>
            <g data-part="rod">
              <RodArt id={rod} />
            </g>
          </Keeper>
        </g>
        <Float phase={phase} sign={sign} />
      </Layer>
    </div>
  )
}
