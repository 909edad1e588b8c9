import { PATHS } from '../../../app/navigation'

// As the game screen knows them. In the address bar they lie under the match's own.
export const OUT_PATH = `${PATHS.game}/out`
export const SETTINGS_PATH = `${PATHS.pause}/settings`
export const SURRENDER_PATH = `${PATHS.pause}/surrender`
