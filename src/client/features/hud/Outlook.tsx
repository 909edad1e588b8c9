import { Megaphone, TriangleAlert } from 'lucide-react'
import { use, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { luckOf } from '../../../rules/build/stones'
import { modeOf } from '../../../rules/mode'
import type { Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import { useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerName } from '../info/names'
import { TraitList } from '../info/TraitList'
import { GoalFlag } from '../recipes/GoalFlag'
import { OreWarning } from '../report/OreWarning'
import { selectDryVeins, selectRun } from '../run/runSelectors'
import { GuideContext } from '../tutorial/guide'
import { Flag } from './Flag'
import { NextWave } from './NextWave'
import styles from './Outlook.module.css'
import { useCramped } from './useCramped'

/** A new trait is announced a wave early, so that there are two rounds in which to find its counter. */
function TraitFlag({ run }: { run: Run }): ReactNode {
  const { t } = useTranslation()
  const wave = run.phase.wave + 1
  const { newTraits } = wavePlan(run, wave)
  if (newTraits.length === 0 || wave > modeOf(run).lastWave) return null
  const traits = newTraits.map((trait) => t(`trait.${trait}.name`, { ns: 'content' })).join(', ')
  return (
    <Flag icon={<Megaphone />} label={t('hud.newTrait', { wave, traits })} caption={t('caption.newTrait')} tone="news">
      <TraitList traits={newTraits} />
    </Flag>
  )
}

function WishFlag({ run: { player } }: { run: Run }): ReactNode {
  const { t } = useTranslation()
  if (!player.wish) return null
  const label = t('hud.wish', { tower: towerName(t, player.wish) })
  return (
    <Flag icon={<TowerPortrait kind={player.wish} />} label={label} caption={t('caption.wish')} tone="plain">
      {t('hud.wishAbout', { chance: luckOf(player).wish })}
    </Flag>
  )
}

/** What lies ahead: the wave, and whatever else should bear on this round. */
export function Outlook(): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const dry = useAppSelector(selectDryVeins)
  const inspecting = useAppSelector((state) => state.control.selection !== undefined)
  const cramped = useCramped()
  // The coach says what matters of a wave, one thing at a time.
  const guided = use(GuideContext) !== undefined
  const fighting = run.phase.name === 'wave'
  const element = useRef<HTMLDivElement>(null)

  useHotkeys({
    KeyV: () => {
      const panels = [...(element.current?.querySelectorAll('details') ?? [])]
      const unfold = panels.some((panel) => !panel.open)
      for (const panel of panels) panel.toggleAttribute('open', unfold)
    },
  })

  return (
    // A new key folds the panels again, when the board or a sheet needs their room.
    <div
      key={[cramped, fighting, cramped && inspecting].join()}
      ref={element}
      className={styles.outlook}
      data-under-sheet="always"
    >
      <NextWave unfolded={!cramped && !fighting && !guided} />
      {(run.phase.name === 'build' || run.phase.name === 'select') && (
        <div className={styles.flags} data-yielding={inspecting}>
          {dry.length > 0 && (
            <Flag icon={<TriangleAlert />} label={t('hud.oreLow')} caption={t('caption.oreLow')} tone="warning">
              <OreWarning veins={dry} />
            </Flag>
          )}
          <TraitFlag run={run} />
          <WishFlag run={run} />
          <GoalFlag />
        </div>
      )}
    </div>
  )
}
