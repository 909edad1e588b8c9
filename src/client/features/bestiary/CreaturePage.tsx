import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import { DIFFICULTIES, DIFFICULTY_HEALTH } from '../../../content/modes'
import { TRAITS } from '../../../content/traits'
import { HEX_SPACING } from '../../../lib/hex'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { bestDamage } from './bestDamage'
import styles from './CreaturePage.module.css'

function Lore({ kind }: { kind: EnemyKind }): ReactNode {
  const { t } = useTranslation(['profile', 'content'])
  const number = useNumber()
  const { health, speed, armour, traits } = ENEMIES[kind]
  const elsewhere = DIFFICULTIES.filter((difficulty) => difficulty !== 'normal').map(
    (difficulty) =>
      `${t(`content:difficulty.${difficulty}.name`)}: ${number(health * DIFFICULTY_HEALTH[difficulty], 0)}`,
  )

  return (
    <>
      <p>{t(`content:enemy.${kind}.about`)}</p>
      <Facts>
        <Fact label={t('bestiary.health')} why={elsewhere.join(' · ')}>
          {number(health * DIFFICULTY_HEALTH.normal, 0)}
        </Fact>
        <Fact label={t('bestiary.speed')}>{number(speed / HEX_SPACING)}</Fact>
        <Fact label={t('bestiary.physical')}>{number(armour.physical)}</Fact>
        <Fact label={t('bestiary.magical')}>{number(armour.magical)}</Fact>
      </Facts>
      <ul className={styles.notes}>
        <li>
          <strong>{t('bestiary.works')}</strong>
          <span>{t(`bestiary.best.${bestDamage(armour)}`)}</span>
        </li>
        {traits.map((trait) => (
          <li key={trait}>
            <strong>{t(`content:trait.${trait}.name`)}</strong>
            <small>{t(`content:trait.${trait}.about`, { replace: { trait: TRAITS[trait] } })}</small>
            <span>{t(`content:trait.${trait}.counter`)}</span>
          </li>
        ))}
      </ul>
    </>
  )
}

export function CreaturePage({ kind, wave, met }: { kind: EnemyKind; wave: number; met: boolean }): ReactNode {
  const { t } = useTranslation(['profile', 'content'])
  const boss = ENEMIES[kind].role === 'BOSS'
  const name = met ? t(`content:enemy.${kind}.name`) : t('bestiary.unknown')
  return (
    <article className={styles.page} aria-label={name} tabIndex={0}>
      <header>
        <span className={styles.plate} data-met={met} data-boss={boss} data-wave={wave}>
          <EnemyPortrait kind={kind} />
        </span>
        <div>
          <h3>{name}</h3>
          <small>{t(boss ? 'bestiary.bossWave' : 'bestiary.wave', { wave })}</small>
        </div>
      </header>
      {met ? <Lore kind={kind} /> : <p>{t('bestiary.howToMeet', { wave })}</p>}
    </article>
  )
}
