// Stepping through an expected line or a proof, without playing it.
import type { Answer } from '../../api/types.ts'
import { useAnswer } from '../../api/use-answer.ts'
import { after, type Game, inputOf } from '../../game.ts'
import { keptState } from '../../state/kept.ts'

type Solution = Answer<'POST /v1/solve'>
type Proof = NonNullable<Solution['proof']>

/** A defence that a proof leaves out loses to fours, which take no time to find. */
const BUDGET_MS = { whole: 2000, defence: 300 }

interface Choice {
  isProof: boolean
  /** An expected line; or, in a proof, its moves up to the last defence that was chosen. */
  moves: string[]
  /** How many moves are shown. */
  step: number
}

const choiceFor = keptState<Choice>()

/** A proof that was too large to send still has its main line. */
const proofOfLine = ([move, reply, ...rest]: string[]): Proof => ({
  move,
  replies: reply ? { [reply]: proofOfLine(rest) } : {},
})

const proofIn = (solution?: Solution): Proof | undefined =>
  solution?.result === 'win' ? (solution.proof ?? proofOfLine(solution.line)) : undefined

/**
 * Follows the chosen defences, and then the most stubborn. Where one leaves a proof, the next
 * solution takes over; `isOpen` says that there is none yet.
 */
function trace(solutions: Solution[], chosen: string[]) {
  const line: string[] = []
  const listed: string[][] = []
  let used = 0
  for (let node = proofIn(solutions[used]); node;) {
    const replies = Object.keys(node.replies)
    const isChosen = chosen[line.length] === node.move
    listed[line.push(node.move)] = replies
    const reply = (isChosen && chosen[line.length]) || replies.at(0)
    if (!reply) break
    line.push(reply)
    node = node.replies[reply] ?? proofIn(solutions[++used])
  }
  return { line, listed, isOpen: used === solutions.length }
}

export function useWalk(game: Game) {
  const [choice, choose] = choiceFor(game)
  const solveAfter = (moves: string[], budgetMs: number) => ({
    ...inputOf(after(game, ...moves)),
    budgetMs,
  })
  const chosen = choice?.moves ?? []
  const solving = useAnswer('POST /v1/solve', choice?.isProof && solveAfter([], BUDGET_MS.whole), {
    follow(_, sofar) {
      const { line, isOpen } = trace(sofar, chosen)
      return isOpen && solveAfter(line, BUDGET_MS.defence)
    },
  })
  const traced = trace(solving.answers, chosen)
  const line = choice?.isProof ? traced.line : chosen
  const step = Math.min(choice?.step ?? 0, line.length)
  const shown = line.slice(0, step)
  const walk = choice &&
    line.length > 0 && {
      isProof: choice.isProof,
      line,
      shown,
      /** The defences that the proof names here, while the defender is to move. */
      defences: traced.listed.at(step) ?? [],
      stepTo: (step: number) => choose({ ...choice, step }),
      defend: (point: string) => choose({ ...choice, moves: [...shown, point], step: step + 2 }),
    }
  return {
    walk: walk || undefined,
    solving,
    showLine: (moves: string[]) => choose({ isProof: false, moves, step: 1 }),
    prove: () => choose({ isProof: true, moves: [], step: 1 }),
    close: () => choose(),
  }
}

export type Walk = NonNullable<ReturnType<typeof useWalk>['walk']>
