import { useLayoutEffect, useState } from 'preact/hooks'
import { address, linkTo, update, visit } from '../address.ts'
import type { Answer, Player, Position } from '../api/types.ts'
import { useAnswer } from '../api/use-answer.ts'
import { Board } from '../board/board.tsx'
import { fieldsOf, other, positionOf, readGame, stonesOf, turnOf } from '../game.ts'
import { Button, Choice } from '../parts/controls.tsx'
import { Sentence, Status, Trouble } from '../parts/messages.tsx'
import { useHint } from '../parts/use-hint.ts'
import { Workspace } from '../parts/workspace.tsx'
import { COLOURS, winnerOf } from '../words.ts'

const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const

const newSeed = (): string => String(Math.floor(Math.random() * 10_000))

function headline(position: Position, you: Player): string {
  if (position.status === 'playing') return 'Your move'
  const winner = winnerOf(position)
  return winner === you ? 'You win!' : winner ? 'The computer wins' : 'A draw'
}

/** A game against the computer. */
export function Play() {
  const game = readGame(address.value)
  const { moves } = game
  const level = LEVELS.find((level) => level === address.value.level) ?? 'medium'
  const you: Player = address.value.side === 'white' ? 'white' : 'black'
  const seed = address.value.seed
  const isYourTurn = turnOf(game) === you
  const here = positionOf(game)

  // The computer's answer describes the position after its move, which then needs no request.
  const [played, setPlayed] = useState<{ leadsTo: string; turn: Answer<'POST /v1/move'> }>()
  const lastTurn = played?.leadsTo === JSON.stringify(here) ? played.turn : undefined
  const reply = useAnswer(
    'POST /v1/move',
    !isYourTurn && { ...here, level, seed: Number(seed) || 0 },
  )
  const look = useAnswer('POST /v1/threats', isYourTurn && !lastTurn && here)
  useLayoutEffect(() => {
    if (!reply.answer?.move) return
    const next = { ...game, moves: [...moves, reply.answer.move.point] }
    setPlayed({ leadsTo: JSON.stringify(positionOf(next)), turn: reply.answer })
    update(fieldsOf(next))
  }, [reply.answer])

  const position = (reply.answer ?? look.answer ?? (isYourTurn ? lastTurn : undefined))?.position
  const isOver = position !== undefined && position.status !== 'playing'
  const canMove = isYourTurn && position?.status === 'playing'
  const hint = useHint(canMove ? here : undefined)
  const takeBack = isYourTurn ? 2 : 1
  const yourMove = reply.isWaiting && moves.length > 0 && `${COLOURS[you]} played ${moves.at(-1)}.`
  const said = hint.text ?? (isYourTurn ? lastTurn?.reason?.text : yourMove)
  const waiting = reply.isWaiting ? 'Thinking…' : look.isWaiting ? 'Loading…' : 'Paused'

  const board = (
    <Board
      label="Board"
      scene={{
        stones: stonesOf(game),
        last: moves.at(-1),
        winningLine: position?.winningLine,
        ...hint.scene,
      }}
      turn={canMove && you}
      onPlay={(point) => update({ moves: moves.join('') + point, level, seed: seed ?? newSeed() })}
    />
  )
  return (
    <Workspace board={board}>
      <section class="card" aria-label="Game">
        <Status
          player={isOver ? winnerOf(position) : turnOf(game)}
          title={position ? headline(position, you) : waiting}
          isBusy={reply.isWaiting}
        >
          {said ? (
            <Sentence text={said} />
          ) : isOver ? (
            `The game took ${moves.length} moves.`
          ) : (
            `You are ${COLOURS[you]}. Five or more in a row wins.`
          )}
        </Status>
        <Trouble asked={[reply, look, hint.asked]} />
        <Choice
          label="Level"
          values={LEVELS}
          value={level}
          onChange={(level) => update({ level })}
        />
        <div class="tools">
          <Button
            icon="undo"
            disabled={moves.length < takeBack}
            onClick={() => update({ moves: moves.slice(0, -takeBack).join('') })}
          >
            Undo
          </Button>
          <Button {...hint.button} />
          <Button icon="swap" onClick={() => update({ side: other(you) })}>
            Swap sides
          </Button>
          <Button
            icon="plus"
            onClick={() =>
              visit({ view: 'play', level, side: address.value.side, seed: newSeed() })
            }
          >
            New game
          </Button>
        </div>
        {moves.length > 0 && (
          <div class="links">
            {game.setUp.length === 0 && (
              <a
                class={isOver ? 'button primary' : ''}
                href={linkTo({ view: 'review', ...fieldsOf(game) })}
              >
                Review this game
              </a>
            )}
            <a href={linkTo({ view: 'study', ...fieldsOf(game) })}>Study this position</a>
          </div>
        )}
      </section>
    </Workspace>
  )
}
