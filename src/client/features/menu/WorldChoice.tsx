import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { WORLDS, type World } from '../../../content/worlds'
import { Choice, optionsOf } from '../../ui/Choice'
import { WorldPicture } from '../../ui/WorldPicture'

interface WorldChoiceProps {
  value: World
  hint?: string
  onChange: (world: World) => void
}

export function WorldChoice(props: WorldChoiceProps): ReactNode {
  const { t } = useTranslation('content')
  const options = optionsOf(WORLDS, (world) => (
    <>
      <WorldPicture world={world} />
      {t(`world.${world}.name`)}
    </>
  ))
  return <Choice label={t('world.title')} options={options} {...props} />
}
