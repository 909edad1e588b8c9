/** The places on the shelf. A player's own slots have a prefix, so no name can reach the others. */
export const KEYS = {
  autosave: 'autosave',
  /** The autosave before the latest. */
  backup: 'backup',
  /** The unfinished run that a new or a loaded one last pushed aside. */
  displaced: 'displaced',
  damagedPrefix: 'damaged:',
  slotPrefix: 'slot:',
  profile: 'profile',
  /** The profile before the latest. */
  profileBackup: 'profile-backup',
  damagedProfilePrefix: 'profile-damaged:',
} as const

/** Whether the list of saves shows what is kept there. */
export const isSlotKey = (key: string): boolean =>
  key === KEYS.displaced || key.startsWith(KEYS.slotPrefix) || key.startsWith(KEYS.damagedPrefix)

export const MAX_NAME_LENGTH = 40
