import { BrushCleaning } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Hex } from '../../../lib/hex'
import { refusalOf } from '../../../rules/preview'
import type { OreHex } from '../../../rules/run'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { Facts } from '../../ui/Facts'
import { Medallion } from '../../ui/Medallion'
import { InfoCard } from '../info/InfoCard'
import { OreFacts } from '../info/OreInfo'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { Gold } from '../shop/Price'
import { forecastAt } from './forecast'
import { forecastText } from './forecastText'
import { selectPuddles } from './foresight'
import { PuddlePicture } from './PuddlePicture'
import { refundAt } from './refund'
import { puddleName, statesOf } from './states'

export function PuddleInfo({ at, ore }: { at: Hex; ore: OreHex | undefined }): ReactNode {
  const { t } = useTranslation()
  // Waits for its own texts.
  useTranslation('pours')
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const forecast = forecastAt(run, at, { board: run.board, puddles: useAppSelector(selectPuddles) })
  if (!forecast) return null
  const mop = { type: 'mop', at } as const

  return (
    <InfoCard
      portrait={
        <Medallion>
          <PuddlePicture states={statesOf(forecast.puddle)} />
        </Medallion>
      }
      title={puddleName(t, forecast.puddle)}
      subtitle={t('forWave', { ns: 'pours', wave: run.phase.wave })}
      about={forecastText(t, forecast)}
      actions={
        !refusalOf(run, mop) && (
          <Button icon={BrushCleaning} onClick={() => dispatch(play(mop))}>
            {t('mopUp', { ns: 'pours' })} <Gold amount={refundAt(run, at)} gained />
          </Button>
        )
      }
    >
      {ore && (
        <Facts>
          <OreFacts ore={ore} />
        </Facts>
      )}
    </InfoCard>
  )
}
