import { createSlice } from '@reduxjs/toolkit'
import type { GraphicsLevel } from '../../scene/contract'

const BELOW = { high: 'medium', medium: 'low', low: 'low' } as const

/**
 * The level that "Auto" stands for. Each visit starts from the top, and the menu's battle finds the device's measure
 * before a game begins. It never rises again, so it cannot swing to and fro.
 */
export const graphicsSlice = createSlice({
  name: 'graphics',
  initialState: (): GraphicsLevel => 'high',
  reducers: { framesTooSlow: (level) => BELOW[level] },
})

export const { framesTooSlow } = graphicsSlice.actions
