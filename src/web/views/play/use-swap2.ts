// The Swap2 opening. One player sets three stones. The other takes a colour, or adds two stones and
// hands the choice back. The address says who opens, and at how many stones the colours were settled.
import { useLayoutEffect } from 'preact/hooks'
import { opponentOf, type Player } from '../../../game/stones.ts'
import { knownAnswer, useAnswer } from '../../api/use-answer.ts'
import { after, type Game, inputOf, turnOf, upTo } from '../../game.ts'
import { address, update } from '../../state/address.ts'
import { keptState } from '../../state/kept.ts'
import { COLOURS } from '../../words.ts'

export const OPENINGS = {
  '': 'Free opening',
  you: 'Swap2: you open',
  computer: 'Swap2: the computer opens',
}

type Stage = 'place' | 'choose' | 'wait'

const addingFor = keptState<boolean>()

const sideTakenBy = (action: string): Player => (action === 'take-black' ? 'black' : 'white')

/** What the player has to do, by who opened and how many stones there are. */
function stageOf(opener: string, count: number, isAdding?: boolean): Stage {
  if (opener === 'you') return count === 3 ? 'wait' : count === 5 ? 'choose' : 'place'
  return count === 0 || count === 5 ? 'wait' : count === 3 && !isAdding ? 'choose' : 'place'
}

function instructionFor(stage: 'choose' | 'place', game: Game): string {
  const count = game.moves.length
  if (stage === 'choose') {
    const orAdd = count === 3 ? ', or add two stones and let the computer choose' : ''
    return `Magenta moves next. Take the side that you like better${orAdd}.`
  }
  const [total, done] = count < 3 ? [3, count] : [2, count - 3]
  const stone = `Place stone ${done + 1} of ${total}, for ${COLOURS[turnOf(game)]}.`
  return `${stone} Keep the game even: the computer chooses next.`
}

export function useSwap2(game: Game, seed: number) {
  const { swap2, opened } = address.value
  const opener = swap2 === 'you' || swap2 === 'computer' ? swap2 : undefined
  const count = game.moves.length
  const isOpening = opener && !opened && count <= 5 && game.setUp.length === 0
  const [isAdding, setAdding] = addingFor([game, seed])
  const stage = isOpening ? stageOf(opener, count, isAdding) : undefined
  const asked = useAnswer('POST /v1/swap2', stage === 'wait' && { ...inputOf(game), seed })
  const take = (side: Player, ...moves: string[]) =>
    update({ side, opened: String(count), moves: after(game, ...moves).moves.join('') })

  useLayoutEffect(() => {
    if (!asked.answer) return
    const { action, moves } = asked.answer
    if (action === 'place') update({ moves: after(game, ...moves).moves.join('') })
    else take(opponentOf(sideTakenBy(action)), ...moves)
  }, [asked.answer])

  /** How many stones the opening holds, which cannot be taken back. */
  const fixed = Number(opened) || 0
  const choice = opened && knownAnswer('POST /v1/swap2', { ...inputOf(upTo(game, fixed)), seed })
  const took = choice && choice.action !== 'place' && count === fixed + choice.moves.length
  const outcome = took ? `The computer takes ${COLOURS[sideTakenBy(choice.action)]}.` : undefined
  const text = stage && stage !== 'wait' ? instructionFor(stage, game) : outcome
  const add = count === 3 ? () => setAdding(true) : undefined
  return { opener, stage, asked, text, fixed, take, add }
}
