import { createContext, createElement, use, type ComponentType, type ReactNode } from 'react'
import type { Tower } from '../../../rules/run'

type PartName = 'time' | 'seats' | 'gold' | 'tools' | 'dock' | 'tips' | 'hint' | 'step' | 'instructions'
type TowerPartName = 'stone' | 'towerInfo' | 'owner'

export interface PartProps {
  /** What the solo game has there. */
  children?: ReactNode
}

export interface TowerPartProps extends PartProps {
  tower: Tower
}

export type Parts = Record<PartName, ComponentType<PartProps>> & Record<TowerPartName, ComponentType<TowerPartProps>>

export const PartsContext = createContext<Parts | undefined>(undefined)

/** A place on the game screen that a match fills in its own way. */
export function Part({ name, ...props }: PartProps & { name: PartName }): ReactNode {
  const parts = use(PartsContext)
  return parts ? createElement(parts[name], props) : props.children
}

export function TowerPart({ name, ...props }: TowerPartProps & { name: TowerPartName }): ReactNode {
  const parts = use(PartsContext)
  return parts ? createElement(parts[name], props) : props.children
}
