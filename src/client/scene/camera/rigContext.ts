import { createContext, use } from 'react'
import { required } from '../../../lib/required'
import type { CameraRig } from './CameraRig'

export const RigContext = createContext<CameraRig | undefined>(undefined)

export const useRig = (): CameraRig => required(use(RigContext), '<Camera>')
