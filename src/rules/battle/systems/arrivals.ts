import type { Battle } from '../battle'

export function admitEnemies({ waiting, enemies, zones, tick }: Battle): void {
  while (waiting[0] && waiting[0].arrivesAt <= tick) {
    enemies.push(waiting[0])
    zones.add(waiting[0])
    waiting.shift()
  }
}

export function clearFallen(battle: Battle): void {
  if (battle.enemies.every((enemy) => enemy.state === 'alive')) return
  for (const enemy of battle.enemies) if (enemy.state !== 'alive') battle.zones.remove(enemy)
  battle.enemies = battle.enemies.filter((enemy) => enemy.state === 'alive')
}
