import type { Battle } from '../battle'

export function admitEnemies({ waiting, enemies, tick }: Battle): void {
  while (waiting[0] && waiting[0].arrivesAt <= tick) enemies.push(...waiting.splice(0, 1))
}

export function clearFallen(battle: Battle): void {
  if (battle.enemies.every((enemy) => enemy.state === 'alive')) return
  battle.enemies = battle.enemies.filter((enemy) => enemy.state === 'alive')
}
