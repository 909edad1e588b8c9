import { SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../../app/hooks'
import { IconButton } from '../../../ui/IconButton'
import { asked } from '../../control/controlSlice'
import { selectStage } from '../../run/runSelectors'

/** Stands where the Hint would: against a clock, the rest of the five is worth a button of its own. */
export function SkipButton(): ReactNode {
  const { t } = useTranslation('match')
  const dispatch = useAppDispatch()
  if (useAppSelector(selectStage) !== 'build') return null
  return (
    <IconButton
      icon={SkipForward}
      label={t('skip.label')}
      caption={t('skip.caption')}
      onClick={() => dispatch(asked({ type: 'endBuild' }))}
    />
  )
}
