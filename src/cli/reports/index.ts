import type { Operations } from '../../operations/registry.ts'
import type { Answer } from './layout.ts'
import {
  reportAnalysis,
  reportMove,
  reportSolution,
  reportSwap2,
  reportThreats,
} from './positions.ts'
import {
  reportCheck,
  reportPuzzle,
  reportPuzzleList,
  reportPuzzleSolution,
  reportThemes,
} from './puzzles.ts'
import { reportHint, reportPuzzleHint, reportReview } from './tutoring.ts'

type Report<Given> = (answer: Given) => string | Promise<string>

const REPORTS: { [Name in keyof Operations]?: Report<Answer<Name>> } = {
  analyze: reportAnalysis,
  move: reportMove,
  swap2: reportSwap2,
  threats: reportThreats,
  solve: reportSolution,
  review: reportReview,
  hint: reportHint,
  puzzleThemes: reportThemes,
  listPuzzles: reportPuzzleList,
  dailyPuzzle: reportPuzzle,
  puzzle: reportPuzzle,
  puzzleSolution: reportPuzzleSolution,
  puzzleHint: reportPuzzleHint,
  checkPuzzle: reportCheck,
}

/** An operation's answer in words, or as indented JSON if it has no report of its own. */
export function reportOn(name: keyof Operations, answer: unknown): string | Promise<string> {
  const describe = REPORTS[name] as Report<unknown> | undefined
  return describe ? describe(answer) : JSON.stringify(answer, null, 2)
}
