// Answers as people read them in a terminal: a board, then words.
import { nameOf, shapeName, withinMoves } from '../coach/words.ts'
import type { analyze } from '../operations/analyze.ts'
import { DEFAULT_LIMITS } from '../operations/limits.ts'
import { execute, type OutputOf } from '../operations/operation.ts'
import { boardText } from '../operations/picture.ts'
import type { review } from '../operations/review.ts'
import type { solve } from '../operations/solve.ts'

type Analysis = OutputOf<typeof analyze>

/** Joins groups of lines into paragraphs beneath the board, and drops the empty ones. */
async function report(position: Analysis['position'], ...groups: string[][]): Promise<string> {
  const board = await execute(boardText, { position }, DEFAULT_LIMITS)
  const paragraphs = groups.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'))
  return [board.trimEnd(), ...paragraphs].join('\n\n')
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`

function outlook({ winIn, winProbability }: Analysis['lines'][number]['score']): string {
  if (winIn === null) return `${percent(winProbability)} to win`
  return `${winIn > 0 ? 'wins' : 'loses'} ${withinMoves(winIn)}`
}

/** The best move and why, each line with its outlook, and the threats. */
export function reportAnalysis(analysis: Analysis): Promise<string> {
  const { position, bestMove, reason, lines, threats, forks, search } = analysis
  if (!bestMove || !reason) return report(position)
  const shapes = [
    ...threats.map(({ player, type, stones, defenses }) => {
      const defence = defenses.length > 0 ? `; defend at ${defenses.join(' or ')}` : ''
      return `  ${nameOf(player)}'s ${shapeName(type)} ${stones.join(' ')}${defence}`
    }),
    ...forks.map(
      ({ player, type, point }) => `  ${nameOf(player)}'s ${shapeName(type)} at ${point}`,
    ),
  ]
  return report(
    position,
    [`Best move: ${bestMove.point}`, reason.text],
    [
      `Lines for ${nameOf(position.toMove)} (depth ${search.depth}, ${search.budgetMs} ms):`,
      ...lines.map(({ score, pv }) => `  ${outlook(score)}: ${pv.join(' ')}`),
    ],
    shapes.length > 0 ? ['Threats:', ...shapes] : [],
  )
}

/** A row for each move, then each side's accuracy and the turning point. */
export function reportReview(answer: OutputOf<typeof review>): Promise<string> {
  const { position, moves, accuracy, turningPoint, next } = answer
  const rows = moves.map(({ number, player, move, grade, winProbability, reason }) =>
    [
      `${number}.`.padStart(4),
      nameOf(player),
      move.padEnd(3),
      grade.padEnd(10),
      percent(winProbability.after).padStart(4),
      reason.text,
    ].join('  '),
  )
  const sides = (['black', 'white'] as const).flatMap((side) =>
    accuracy[side] === null ? [] : `${nameOf(side)} ${accuracy[side]}%`,
  )
  const summary = [
    sides.length > 0 && `Accuracy: ${sides.join(', ')}`,
    turningPoint && `Turning point: move ${turningPoint}`,
    next && `The budget ran out; go on with --from ${next}, or raise --budget-ms.`,
  ]
  return report(
    position,
    rows.length > 0 ? ['   #  Side   Move Grade        Win', ...rows] : [],
    summary.filter((line) => typeof line === 'string'),
  )
}

/** Whether there is a forced win, its main line, and the answer to each first defence. */
export function reportSolution(answer: OutputOf<typeof solve>): Promise<string> {
  const { position, result, kind, winIn, line, proof, search } = answer
  const side = nameOf(position.toMove)
  if (position.status !== 'playing') return report(position)
  if (winIn === null) {
    const none = `${side} has no win by continuous threats, though a slower one may exist.`
    const unknown = `No win for ${side} was found in ${search.budgetMs} ms; a larger --budget-ms may settle it.`
    return report(position, [result === 'none' ? none : unknown])
  }
  const means = `${withinMoves(winIn)}, by continuous ${kind === 'vcf' ? 'fours' : 'threats'}`
  const defences = Object.entries(proof?.replies ?? {}).map(
    ([reply, { move }]) => `  ${reply} is met by ${move}`,
  )
  return report(
    position,
    [
      `${side} plays ${line[0]} and wins ${winIn > 1 ? means : 'at once'}.`,
      `Line: ${line.join(' ')}`,
    ],
    defences.length > 1 ? ['Defences (--json has the whole proof):', ...defences] : [],
  )
}
