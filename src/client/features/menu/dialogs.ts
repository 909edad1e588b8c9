import { onDemand } from '../../app/onDemand'

export const DIALOGS = {
  newGame: onDemand(async () => (await import('./NewGameDialog')).NewGameDialog),
  seedLink: onDemand(async () => (await import('./SeedLinkDialog')).SeedLinkDialog),
  online: onDemand(async () => (await import('../online/menu/OnlineDialog')).OnlineDialog, 'online'),
  profile: onDemand(async () => (await import('../profile/ProfileDialog')).default),
  bestiary: onDemand(async () => (await import('../bestiary/BestiaryDialog')).default),
  saves: onDemand(async () => (await import('../saves/SavesDialog')).SavesDialog),
  settings: onDemand(async () => (await import('../settings/SettingsDialog')).SettingsDialog),
  help: onDemand(async () => (await import('../help/HelpDialog')).HelpDialog, 'help'),
}
