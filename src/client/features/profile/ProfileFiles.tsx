import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { DamagedProfiles } from './DamagedProfiles'
import { ImportButton } from './ImportButton'
import { exportProfile, importProfile } from './profileThunks'

export function ProfileFiles(): ReactNode {
  const { t } = useTranslation('profile')
  const dispatch = useAppDispatch()
  return (
    <>
      <DamagedProfiles />
      <ButtonRow>
        <Button icon={Download} onClick={() => dispatch(exportProfile())}>
          {t('profile.export')}
        </Button>
        <ImportButton
          label={t('profile.import')}
          kind="profile"
          success={t('profile.imported')}
          onText={(text) => dispatch(importProfile(text))}
        />
      </ButtonRow>
    </>
  )
}
