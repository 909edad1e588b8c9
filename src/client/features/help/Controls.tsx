import { Hand, Mouse, MousePointerClick, Move, Pointer, RotateCw, Trash2, ZoomIn } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type texts from '../../../../locales/en/help.json'
import styles from './Help.module.css'
import { capOf, KEY_GROUPS } from './keyTable'

const GESTURES = {
  touch: [
    ['place', Pointer],
    ['details', Hand],
    ['remove', Trash2],
    ['pan', Move],
    ['zoom', ZoomIn],
    ['turn', RotateCw],
  ],
  mouse: [
    ['place', MousePointerClick],
    ['details', Mouse],
    ['remove', Trash2],
    ['pan', Move],
    ['zoom', ZoomIn],
    ['turn', RotateCw],
  ],
} as const

export function Gestures(): ReactNode {
  const { t } = useTranslation('help')
  return (['touch', 'mouse'] as const).map((device) => (
    <section key={device} className={styles.group}>
      <h3>{t(`${device}.title`)}</h3>
      <ul>
        {GESTURES[device].map(([gesture, Icon]) => (
          <li key={gesture}>
            <Icon />
            <span>{t(`${device}.${gesture}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  ))
}

type Rows = [action: keyof typeof texts.key, codes: readonly string[]][]

export function Keys(): ReactNode {
  const { t } = useTranslation('help')
  return (Object.keys(KEY_GROUPS) as (keyof typeof KEY_GROUPS)[]).map((group) => (
    <section key={group} className={styles.group}>
      <h3>{t(`keyGroup.${group}`)}</h3>
      <ul>
        {(Object.entries(KEY_GROUPS[group]) as Rows).map(([action, codes]) => (
          <li key={action}>
            <span>{t(`key.${action}`)}</span>
            {codes.map((code) => (
              <kbd key={code}>{capOf(code)}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </section>
  ))
}
