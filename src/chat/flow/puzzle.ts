import type { Table, View } from './conversation.ts'
import type { Session } from './session.ts'
import type { Attempt } from './state.ts'

export const startPuzzle = (_owner: string, _table: Table): Promise<View> =>
  Promise.reject(new Error('no puzzles yet'))
export const puzzleSession = (_attempt: Attempt, _table: Table): Promise<Session> =>
  Promise.reject(new Error('no puzzles yet'))
