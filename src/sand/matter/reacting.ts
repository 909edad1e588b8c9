import { ELEMENT_IDS, VOLTAGE } from '../../content/elements'
import type { Discovery, Product, Reaction } from '../../content/reactions'
import { ID, powerOf } from '../cell'
import { energise, takesCharge } from '../current'
import { FOR, roll } from '../dice'
import { remove, transform } from '../particles'
import { BEHAVIOUR, MOVES, pair, RULE_NUMBER, RULE_ODDS, RULES } from '../tables'
import { ABOVE, MATTER, SIDES, type World } from '../world'
import { canCatch, douse, isAlight, light } from './burning'
import { touches } from './touching'

function yieldProduct(world: World, at: number, product: Product | undefined, volts: number): void {
  if (product === undefined) return
  if (product === 'alight') light(world, at)
  else if (product === 'charged') energise(world, at, volts)
  else if (product !== 'gone') {
    transform(world, at, ELEMENT_IDS[product.element])
    world.heat[at] = product.at
  } else if (isAlight(world, at)) douse(world, at)
  else remove(world, at)
}

function isReady(world: World, subject: number, { subjectBecomes }: Reaction): boolean {
  if (subjectBecomes === 'alight') return canCatch(world, subject)
  return subjectBecomes === 'charged' ? takesCharge(world, subject) : subjectBecomes !== undefined
}

/** Lets an agent, or an ember as Fire, work on what touches it. */
export function react(world: World, at: number): void {
  const { cells, sides } = world
  const id = cells[at]! & ID
  const alight = isAlight(world, at)
  const agent = alight ? ELEMENT_IDS.fire : id
  if (!touches(world, at, RULE_NUMBER, agent)) return
  const afloat = alight && BEHAVIOUR[id] === MOVES.liquid

  for (let side = 0; side < SIDES; side++) {
    const subject = at + sides[side]!
    const index = RULE_NUMBER[pair(agent, cells[subject]! & ID)]! - 1
    if (index < 0) continue
    const rule = RULES[index]!
    // Burning oil is put out by water that falls on it, but not by the water that it lies in.
    if (afloat && rule.agentBecomes && side !== ABOVE) continue
    if (!isReady(world, subject, rule)) continue
    world.stirred |= MATTER
    if (roll(world, at, FOR.reaction + side) >= RULE_ODDS[index]!) continue

    yieldProduct(world, subject, rule.subjectBecomes, powerOf(cells[at]!) * VOLTAGE.step)
    yieldProduct(world, at, rule.agentBecomes, 0)
    world.found[rule.id as Discovery] = true
    if (rule.agentBecomes) return
  }
}
