import { useId, useState, type CSSProperties, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES } from '../../../content/enemies'
import { CAMPAIGN_ROSTER } from '../../../content/waves'
import { required } from '../../../lib/required'
import { useAppSelector } from '../../app/hooks'
import { reveal } from '../../platform/reveal'
import { Dialog } from '../../ui/Dialog'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import styles from './Bestiary.module.css'
import { CreaturePage } from './CreaturePage'

export default function BestiaryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['profile', 'content'])
  const group = useId()
  const met = useAppSelector((state) => state.profile.data.met)
  const [chosen, setChosen] = useState(met.at(-1) ?? required(CAMPAIGN_ROSTER[0]))
  const count = t('bestiary.count', { met: met.length, all: CAMPAIGN_ROSTER.length })

  return (
    <Dialog title={t('bestiary.title')} size="broad" onClose={onClose}>
      <div className={styles.book}>
        <div className={styles.album}>
          <p style={{ '--collected': `${(100 * met.length) / CAMPAIGN_ROSTER.length}%` } as CSSProperties}>{count}</p>
          {/* Radio buttons, so that fifty creatures are one stop for Tab and the arrow keys leaf through them. */}
          <div className={styles.stamps} role="radiogroup" aria-label={t('bestiary.creatures')}>
            {CAMPAIGN_ROSTER.map((kind, index) => {
              const known = met.includes(kind)
              const name = known ? t(`content:enemy.${kind}.name`) : t('bestiary.unknown')
              return (
                <label
                  key={kind}
                  className={styles.stamp}
                  data-met={known}
                  data-boss={ENEMIES[kind].role === 'BOSS'}
                  title={name}
                >
                  <EnemyPortrait kind={kind} />
                  <small>{index + 1}</small>
                  <input
                    ref={kind === chosen ? reveal : undefined}
                    type="radio"
                    name={group}
                    aria-label={t('bestiary.entry', { wave: index + 1, name })}
                    checked={kind === chosen}
                    onChange={() => setChosen(kind)}
                  />
                </label>
              )
            })}
          </div>
        </div>
        <CreaturePage
          key={chosen}
          kind={chosen}
          wave={CAMPAIGN_ROSTER.indexOf(chosen) + 1}
          met={met.includes(chosen)}
        />
      </div>
    </Dialog>
  )
}
