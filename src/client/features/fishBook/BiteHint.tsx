import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, type SpeciesId } from '../../../content/fish'
import { RODS } from '../../../content/pond'
import { periodAt, timeUntil } from '../../../rules/fishing/daylight'
import { useAppSelector } from '../../app/hooks'
import { useHour } from '../pond/useHour'

const MINUTE_MS = 60_000

/** When a species bites, how long that is to wait, and whether the rod in hand can raise it. */
export function BiteHint({ id }: { id: SpeciesId }): ReactNode {
  const { t } = useTranslation('pond')
  const hour = useHour()
  const rod = useAppSelector((state) => RODS[state.profile.data.pond.rod])
  const { bites, rarity } = SPECIES[id]
  return (
    <li>
      <strong>{t(`book.bites.${bites}`)}</strong>
      {bites !== 'always' && (
        <span>
          {bites === periodAt(hour)
            ? t('book.now')
            : t('book.soon', { count: Math.ceil(timeUntil(bites, hour) / MINUTE_MS) })}
        </span>
      )}
      {rod?.odds[rarity] === 0 && <span>{t('book.needsTackle')}</span>}
    </li>
  )
}
