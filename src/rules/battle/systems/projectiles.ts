import { PROJECTILES } from '../../../content/attacks'
import { pointDistance } from '../../../lib/hex'
import { lerp } from '../../../lib/maths'
import { isSheltered } from '../../map/terrain'
import type { Battle, Projectile } from '../battle'
import { strike } from '../damage'
import { landHit } from '../effects'
import { leadPoint } from '../launch'
import { TICK_SECONDS } from '../time'
import { dodges } from '../traits/evasion'

const STEP = PROJECTILES.speed * TICK_SECONDS

function fly(projectile: Projectile): void {
  const { target } = projectile
  if (target.speed !== projectile.aimedForSpeed || pointDistance(projectile, projectile.aim) < STEP) {
    projectile.aim = leadPoint(projectile, target)
    projectile.aimedForSpeed = target.speed
  }
  const share = Math.min(STEP / pointDistance(projectile, projectile.aim), 1)
  projectile.previousX = projectile.x
  projectile.previousY = projectile.y
  projectile.x = lerp(projectile.x, projectile.aim.x, share)
  projectile.y = lerp(projectile.y, projectile.aim.y, share)
}

function land(battle: Battle, projectile: Projectile): void {
  const { by, attack, target, damage, isShard } = projectile
  if (isSheltered(battle.cover, by.tower.at, target.at, attack.underground)) return
  if (dodges(battle, target)) battle.events.push({ type: 'dodged', by, enemy: target })
  else if (isShard) strike(battle, by, attack, target, damage)
  else landHit(battle, projectile)
}

/** A projectile whose target is gone is spent, and so is one that finds it under cover. */
export function moveProjectiles(battle: Battle): void {
  const flying = battle.projectiles
  battle.projectiles = []
  for (const projectile of flying) {
    if (projectile.target.state !== 'alive') continue
    fly(projectile)
    if (pointDistance(projectile, projectile.target) < PROJECTILES.hitRadius) land(battle, projectile)
    else battle.projectiles.push(projectile)
  }
}
