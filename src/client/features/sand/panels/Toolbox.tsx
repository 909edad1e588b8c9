import { Brush, CircleDot, Crosshair, Eraser, Slash, Snowflake, ThermometerSun, type LucideIcon } from 'lucide-react'
import { createElement, useCallback, useEffect, useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { VOLTAGE, type ElementName } from '../../../../content/elements'
import type { Driver } from '../engine/Driver'
import { TOOL_KEYS } from '../input/keys'
import { LARGEST_RADIUS, TOOLS, usesElement, withElement, type Kit, type Tool } from '../tools/kit'
import { useWatched } from '../watched'
import { About } from './About'
import { Dial } from './Dial'
import { KeyButton, KeyChoice } from './Key'
import { Palette } from './Palette'
import styles from './Toolbox.module.css'

const ICONS: Record<Tool, LucideIcon> = {
  brush: Brush,
  line: Slash,
  eraser: Eraser,
  heat: ThermometerSun,
  cool: Snowflake,
  probe: Crosshair,
}

export function Toolbox({ driver: { hand, display } }: { driver: Driver }): ReactNode {
  const { t } = useTranslation('sand')
  const kit = useWatched(hand.kit)
  const element = usesElement(kit.tool) ? kit.element : undefined
  const group = useId()
  // A short screen has no room for the drawer, which there lies over the canvas until the next stroke.
  const [drawer, setDrawer] = useState<'shut' | 'about' | 'size'>('shut')
  useEffect(() => hand.presses.subscribe(() => setDrawer('shut')), [hand])

  const choose = useCallback(
    (change: Partial<Kit>): void => {
      hand.choose(change)
      setDrawer('about')
    },
    [hand],
  )
  const chooseElement = useCallback(
    (chosen: ElementName) => choose(withElement(hand.kit.get(), chosen)),
    [choose, hand],
  )

  function resize(radius: number): void {
    hand.choose({ radius })
    // With no pointer over the canvas, the outline shows in its middle.
    if (!hand.aim.get()) hand.moveTo(display.viewport.cellAt(display.viewport.middle), false)
  }

  return (
    <div className={styles.toolbox}>
      <div className={styles.tools}>
        <div role="radiogroup" aria-label={t('tools')}>
          {TOOLS.map((tool) => (
            <KeyChoice
              key={tool}
              group={group}
              label={t(`tool.${tool}.name`)}
              code={TOOL_KEYS[tool]}
              checked={tool === kit.tool}
              onChoose={() => choose({ tool })}
            >
              {createElement(ICONS[tool])}
            </KeyChoice>
          ))}
        </div>
        <KeyButton
          icon={CircleDot}
          label={t('size')}
          aria-expanded={drawer === 'size'}
          onClick={() => setDrawer(drawer === 'size' ? 'shut' : 'size')}
        />
      </div>
      <Palette chosen={element} onChoose={chooseElement} />
      <div className={styles.drawer} data-shows={drawer}>
        <About kit={kit} />
        <div className={styles.dials}>
          <Dial
            label={t('size')}
            text={String(2 * kit.radius + 1)}
            max={LARGEST_RADIUS}
            value={kit.radius}
            onChange={resize}
          />
          {element === 'electricity' && (
            <Dial
              label={t('voltage')}
              text={t('volts', { volts: kit.volts })}
              min={VOLTAGE.least}
              max={VOLTAGE.most}
              step={VOLTAGE.step}
              value={kit.volts}
              onChange={(volts) => hand.choose({ volts })}
            />
          )}
        </div>
      </div>
    </div>
  )
}
