import { nameOf, shapeName } from '../../coach/words.ts'
import { DEFAULT_VARIANT } from '../../game/rules.ts'
import { type Answer, outlook, report } from './layout.ts'

type Shapes = Pick<Answer<'threats'>, 'threats'> & Partial<Pick<Answer<'threats'>, 'forks'>>

function listShapes({ threats, forks = [] }: Shapes): string[] {
  const shapes = [
    ...threats.map(({ player, type, stones, defenses }) => {
      const defence = defenses.length > 0 ? `; defend at ${defenses.join(' or ')}` : ''
      return `  ${nameOf(player)}'s ${shapeName(type)} ${stones.join(' ')}${defence}`
    }),
    ...forks.map(
      ({ player, type, point }) => `  ${nameOf(player)}'s ${shapeName(type)} at ${point}`,
    ),
  ]
  return shapes.length > 0 ? ['Threats:', ...shapes] : []
}

/** The best move and why, each line with its outlook, and the threats. */
export function reportAnalysis(analysis: Answer<'analyze'>): Promise<string> {
  const { position, bestMove, reason, lines, search } = analysis
  if (!bestMove || !reason) return report(position)
  return report(
    position,
    [`Best move: ${bestMove.point}`, reason.text],
    [
      `Lines for ${nameOf(position.toMove)} (depth ${search.depth}, ${search.budgetMs} ms):`,
      ...lines.map(({ score, pv }) => `  ${outlook(score)}: ${pv.join(' ')}`),
    ],
    listShapes(analysis),
  )
}

/** The game so far, to which the user adds a reply, with the options that it must be given with. */
function describeGame({ moves, rule, size, first }: Answer<'move'>['position']): string | null {
  const options = [
    rule !== DEFAULT_VARIANT.rule && `--rule ${rule}`,
    size !== DEFAULT_VARIANT.size && `--size ${size}`,
    first === 'white' && '--first white',
  ].filter(Boolean)
  return moves && `Game: ${[...moves, ...options].join(' ')}`
}

/** The board after the move, and why it was played. */
export function reportMove(turn: Answer<'move'>): Promise<string> {
  const { position, move, reason } = turn
  if (!move || !reason) return report(position)
  const said = [`Move: ${move.point}`, reason.text]
  return report(position, said, listShapes(turn), [describeGame(position)])
}

export const reportSwap2 = ({ after, text }: Answer<'swap2'>): Promise<string> =>
  report(after, [text], [describeGame(after)])

export function reportThreats(answer: Answer<'threats'>): Promise<string> {
  const shapes = listShapes(answer)
  return report(answer.position, shapes.length > 0 ? shapes : ['Neither side has a threat.'])
}

/** Whether there is a forced win, its main line, and the answer to each first defence. */
export function reportSolution(answer: Answer<'solve'>): Promise<string> {
  const { position, result, text, line, proof } = answer
  const defences = Object.entries(proof?.replies ?? {}).map(
    ([reply, { move }]) => `  ${reply} is met by ${move}`,
  )
  return report(
    position,
    [
      text,
      result === 'win' && `Line: ${line.join(' ')}`,
      result === 'unknown' && 'A larger --budget-ms may settle it.',
    ],
    defences.length > 1 ? ['Defences (--json has the whole proof):', ...defences] : [],
  )
}
