import type { TFunction } from 'i18next'
import type { Run } from '../../../rules/run'
import type { RunOutline } from './savesSlice'

export const outlineOf = ({ settings, phase, player }: Run): RunOutline => ({
  mode: settings.mode,
  world: settings.world,
  wave: phase.wave,
  health: player.health,
})

export function outlineText(t: TFunction, { mode, world, wave, health }: RunOutline): string {
  const name = t(`mode.${mode}.name`, { ns: 'content' })
  return t('saves.outline', {
    mode: world ? `${name} · ${t(`world.${world}.name`, { ns: 'content' })}` : name,
    wave,
    health,
  })
}
