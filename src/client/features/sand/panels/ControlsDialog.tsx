import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ELEMENT_CATEGORIES } from '../../../../content/elements'
import { Dialog } from '../../../ui/Dialog'
import { ARROWS } from '../input/KeyCursor'
import { ACTION_KEYS, capOf, PAN_KEYS, SIZE_KEYS, TOOL_KEYS, VOLTAGE_KEYS, type Action } from '../input/keys'
import { TOOLS } from '../tools/kit'
import styles from './Controls.module.css'

type Row = [text: string, codes: readonly string[]]

export function ControlsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('sand')
  const rows: Row[] = [
    [t('controls.key.cursor'), Object.keys(ARROWS)],
    [t('controls.key.draw'), ['Enter']],
    [t('controls.key.element'), ELEMENT_CATEGORIES.map((_, index) => `Digit${index + 1}`)],
    [t('controls.key.size'), SIZE_KEYS],
    [t('voltage'), VOLTAGE_KEYS],
    [t('controls.key.pan'), Object.keys(PAN_KEYS)],
    ...TOOLS.map((tool): Row => [t(`tool.${tool}.name`), [TOOL_KEYS[tool]]]),
    ...Object.entries(ACTION_KEYS).map(([action, code]): Row => [t(`action.${action as Action}`), [code]]),
  ]

  return (
    <Dialog title={t('controls.title')} size="wide" onClose={onClose}>
      <div className={styles.controls}>
        <h3>{t('controls.pointer')}</h3>
        <p>
          {t('controls.draw')} {t('controls.touch')}
        </p>
        <p>{t('controls.mouse')}</p>
        <h3>{t('controls.keyboard')}</h3>
        <dl>
          {rows.map(([text, codes]) => (
            <div key={codes[0]}>
              <dt>{text}</dt>
              <dd>
                {codes.map((code) => (
                  <kbd key={code}>{capOf(code)}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  )
}
