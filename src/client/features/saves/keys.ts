/** The places on the shelf. A player's own slots have a prefix, so no name can reach the others. */
export const KEYS = {
  autosave: 'autosave',
  /** The autosave before the latest. */
  backup: 'backup',
  /** The unfinished run that a new or a loaded one last pushed aside. */
  displaced: 'displaced',
  damagedPrefix: 'damaged:',
  slotPrefix: 'slot:',
} as const

export const MAX_NAME_LENGTH = 40
