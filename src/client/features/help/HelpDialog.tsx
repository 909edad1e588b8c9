import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TowerKind } from '../../../content/towers'
import { Dialog } from '../../ui/Dialog'
import { TowerPortrait } from '../../ui/TowerPortrait'
import styles from './Help.module.css'

const RULES = [
  ['ore', 'MINER'],
  ['stones', 'TE'],
  ['maze', 'WALL'],
  ['armour', 'TA'],
  ['recipes', 'VOLCANO'],
  ['qualities', 'TO'],
  ['gold', 'AMBER'],
  ['traits', 'ROOST'],
] as const satisfies [string, TowerKind][]

const KEYS = [
  ['cursor', ['←', '↑', '→', '↓']],
  ['pick', ['Enter']],
  ['step', ['Space']],
  ['remove', ['Delete']],
  ['mark', ['Shift']],
  ['inspect', ['I', 'N']],
  ['recipes', ['B']],
  ['link', ['U']],
  ['priority', ['J']],
  ['hint', ['H']],
  ['shop', ['G']],
  ['reroll', ['X']],
  ['downgrade', ['K']],
  ['miner', ['M']],
  ['outlook', ['V']],
  ['report', ['L']],
  ['rewind', ['Z']],
  ['buttons', ['Tab', 'Enter']],
  ['speed', ['F']],
  ['pause', ['F9', 'Esc']],
  ['camera', ['C']],
  ['turn', ['Q', 'E']],
  ['zoom', ['R', 'T']],
  ['tilt', ['PgUp', 'PgDn']],
  ['view', ['Y', 'O']],
  ['projection', ['P']],
  ['debug', ['F3']],
  ['practice', ['1', '2', '3', '0', 'F10']],
] as const

export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  return (
    <Dialog title={t('help.title')} description={t('help.goal')} size="wide" onClose={onClose}>
      <ol className={styles.rules}>
        {RULES.map(([rule, kind]) => (
          <li key={rule}>
            <TowerPortrait kind={kind} size={44} />
            <p>
              <strong>{t(`help.rules.${rule}.title`)}</strong> {t(`help.rules.${rule}.text`)}
            </p>
          </li>
        ))}
      </ol>
      <h3>{t('help.controls')}</h3>
      <p>{t('help.touch')}</p>
      <p>{t('help.mouse')}</p>
      <ul className={styles.keys}>
        {KEYS.map(([action, keys]) => (
          <li key={action}>
            <span>{t(`help.keys.${action}`)}</span>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
