import { getPuzzle } from '../../coach/puzzles/catalogue.ts'
import { TOPICS } from '../../coach/puzzles/themes.ts'
import { type Answer, paragraphs, report, reportUnmarked } from './layout.ts'

export const reportThemes = ({ themes }: Answer<'puzzleThemes'>): string =>
  paragraphs(
    ...themes.map(({ theme, title, lesson, counts: { easy, medium, hard } }) => [
      `${title} (--theme ${theme}): ${easy} easy, ${medium} medium, ${hard} hard`,
      `  ${lesson}`,
    ]),
  )

export const reportPuzzleList = ({ puzzles, total, next }: Answer<'listPuzzles'>): string =>
  paragraphs(
    puzzles.map(
      ({ id, theme, difficulty, task }) =>
        `${id.padEnd(8)} ${theme.padEnd(16)} ${difficulty.padEnd(7)} ${task}`,
    ),
    [
      total === 0
        ? 'No puzzle fits. "gomoku-api puzzle-themes --rule RULE" lists the themes of a rule.'
        : `${puzzles.length} of ${total} puzzles. See one with: gomoku-api puzzle ID`,
      next !== null && `For the next page, add --offset ${next}.`,
    ],
  )

export const reportPuzzle = ({ id, theme, difficulty, goal, task, position }: Answer<'puzzle'>) =>
  (goal === 'spot' ? reportUnmarked : report)(
    position,
    [`Puzzle ${id} (${theme}, ${difficulty})`, task],
    [`Answer with: gomoku-api check-puzzle ${id} POINT`],
  )

export const reportPuzzleSolution = ({ answers, line, text }: Answer<'puzzleSolution'>): string =>
  paragraphs([text, `Answers: ${answers.join(' ')}`, line.length > 0 && `Line: ${line.join(' ')}`])

/** The verdict, and the command that goes on from here. */
export function reportCheck(answer: Answer<'checkPuzzle'>): Promise<string> {
  const { id, verdict, text, reply, refutation, played, position } = answer
  const isSecret = verdict !== 'solved' && TOPICS[getPuzzle(id).theme].goal === 'spot'
  const since = played.length > 0 ? ` --played ${played.join(',')}` : ''
  return (isSecret ? reportUnmarked : report)(
    position,
    [
      `Verdict: ${verdict}`,
      text,
      reply && `Reply: ${reply.point}`,
      refutation.length > 0 && `Refutation: ${refutation.join(' ')}`,
    ],
    [verdict !== 'solved' && `Go on with: gomoku-api check-puzzle ${id} POINT${since}`],
  )
}
