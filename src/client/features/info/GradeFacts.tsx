import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MVP } from '../../../content/economy'
import { BEST_QUALITY, QUALITIES } from '../../../content/qualities'
import { TOWERS } from '../../../content/towers'
import { required } from '../../../lib/required'
import type { Tower } from '../../../rules/run'
import { Fact } from '../../ui/Facts'

/** What a gem has in the campaign alone: its quality and its stars. */
export function GradeFacts({ tower: { kind, quality, stars } }: { tower: Tower }): ReactNode {
  const { t } = useTranslation()
  const name = t(`quality.${required(QUALITIES.find((known) => known === quality))}`, { ns: 'content' })
  return (
    <>
      <Fact label={t('info.quality')}>{t('info.qualityOf', { name, quality, best: BEST_QUALITY })}</Fact>
      {TOWERS[kind].attack && (
        <Fact label={t('info.stars')} why={t('info.starsWhy', { bonus: MVP.bonus })}>
          {stars} / {MVP.most}
        </Fact>
      )}
    </>
  )
}
