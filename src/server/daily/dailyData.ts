import { inArray } from 'drizzle-orm'
import type { OwnData } from '../accounts/OwnData'
import { dailyEntries } from './schema'

const { id, player, day, name, rules, score, waves, health, kills, ticks, sentAt } = dailyEntries

export const dailyData: OwnData = {
  export: async (db, { players }) => ({
    entries: await db
      .select({ day, name, rules, score, waves, health, kills, ticks, sentAt })
      .from(dailyEntries)
      .where(inArray(player, players))
      .orderBy(id),
  }),
  erase: async (tx, { players }) => void (await tx.delete(dailyEntries).where(inArray(player, players))),
}
