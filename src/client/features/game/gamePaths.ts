import { PATHS } from '../../app/navigation'

export const SHOP_PATH = `${PATHS.game}/shop`
export const REPORT_PATH = `${PATHS.game}/report`
export const HELP_PATH = `${PATHS.pause}/help`
