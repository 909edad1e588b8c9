import { onDemand } from '../../app/onDemand'

export const ROUND_DIALOGS = {
  recipes: onDemand(async () => (await import('../recipes/RecipeBook')).RecipeBook),
  report: onDemand(async () => (await import('../report/ReportDialog')).ReportDialog),
  summary: onDemand(async () => (await import('./RunSummary')).RunSummary),
  shop: onDemand(async () => (await import('../shop/ShopDialog')).ShopDialog, 'pours'),
}
