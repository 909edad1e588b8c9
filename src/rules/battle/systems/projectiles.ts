import { PROJECTILES } from '../../../content/towers'
import { pointDistance } from '../../../lib/hex'
import { lerp } from '../../../lib/maths'
import type { Battle, Projectile } from '../battle'
import { strike } from '../damage'
import { applyEffect } from '../effects'
import { leadPoint } from '../launch'
import { TICK_SECONDS } from '../time'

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
  const { by, attack, target, damage, effect, isShard } = projectile
  if (!isShard) by.hits++
  strike(battle, by, attack, target, damage)
  if (effect) applyEffect(battle, projectile, effect)
}

/** A projectile whose target is gone is spent. */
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
