import { useEffect, useRef } from 'preact/hooks'
import { address, linkTo, readCount, update } from '../address.ts'
import type { ReviewedMove } from '../api/types.ts'
import { Board } from '../board/board.tsx'
import type { Mark } from '../board/scene.ts'
import {
  fieldsOf,
  type Game,
  other,
  positionOf,
  readGame,
  stonesOf,
  stonesOfBoard,
} from '../game.ts'
import { Stepper } from '../parts/controls.tsx'
import { Chip, Sentence, Status, Trouble } from '../parts/messages.tsx'
import { Workspace } from '../parts/workspace.tsx'
import { COLOURS, percent, titleOf } from '../words.ts'
import { ChanceGraph } from './chance-graph.tsx'
import { RecordForm, recordOf } from './record-form.tsx'
import { useReview } from './use-review.ts'

/** The review of the game in the address, or a form that asks for one. */
export const Review = () =>
  address.value.moves || address.value.record ? <GameReview /> : <RecordForm />

const FAULTS = ['inaccuracy', 'mistake', 'blunder']

const marksOf = (move?: ReviewedMove): Mark[] =>
  move && FAULTS.includes(move.grade)
    ? [
        { point: move.move, tone: 'bad', meaning: move.grade },
        { point: move.best, tone: 'good', meaning: 'the better move', label: '✓' },
      ]
    : []

function GameReview() {
  // A record with set-up stones or passes is more than a list of moves, so the address keeps it.
  const record = recordOf(address.value)
  const listed = readGame(address.value)
  const review = useReview(record ?? positionOf(listed), record ? undefined : listed.moves.length)
  const { moves, position, turningPoint } = review
  const length = record ? moves.length : listed.moves.length
  const at = readCount(address.value.at, length)
  const current = moves[at - 1] as ReviewedMove | undefined
  const show = (at: number) => update({ at: String(at) })

  const later = new Set(moves.slice(at).map(({ move }) => move))
  const game: Game = record
    ? {
        setUp: stonesOfBoard(position?.board.join('') ?? '').filter(
          ({ point }) => !later.has(point),
        ),
        first: current ? other(current.player) : (moves.at(0)?.player ?? 'black'),
        moves: [],
      }
    : { ...listed, moves: listed.moves.slice(0, at) }
  const study = record ? fieldsOf(game) : { ...fieldsOf(listed), at: String(at) }

  const board = (
    <>
      <Board
        label="Board"
        scene={{
          stones: stonesOf(game),
          last: current?.move ?? game.moves.at(-1),
          winningLine: at === length ? position?.winningLine : null,
          marks: marksOf(current),
        }}
      />
      <Stepper noun="Move" at={at} length={length} onStep={show} />
    </>
  )
  const title = current ? `${at}. ${current.move} · ${titleOf(current.grade)}` : 'The start'
  return (
    <Workspace board={board}>
      <section class="card" aria-label="Review">
        <Status
          player={current?.player}
          title={current || review.isDone ? title : 'Reviewing…'}
          isBusy={review.asked.isWaiting}
        >
          {current ? (
            <Sentence text={current.reason.text} />
          ) : (
            'Each move gets a grade and a reason.'
          )}
        </Status>
        <Trouble asked={[review.asked]} />
        {length > 0 && <ChanceGraph moves={moves} length={length} at={at} onPick={show} />}
        {review.isDone ? (
          <dl class="figures">
            {(['black', 'white'] as const).map((side) => (
              <div key={side}>
                <dt>{COLOURS[side]} accuracy</dt>
                <dd>
                  <Chip player={side} /> {review.accuracyOf(side)?.toFixed(0).concat('%') ?? '–'}
                </dd>
              </div>
            ))}
            <div>
              <dt>Turning point</dt>
              <dd>
                {turningPoint ? (
                  <button type="button" onClick={() => show(turningPoint.number)}>
                    Move {turningPoint.number}
                  </button>
                ) : (
                  'None'
                )}
              </dd>
            </div>
          </dl>
        ) : (
          <progress
            aria-label="Moves graded"
            max={length}
            value={record ? undefined : moves.length}
          />
        )}
        <GradedMoves moves={moves} at={at} onPick={show} />
        <div class="links">
          <a href={linkTo({ view: 'study', ...study })}>Study this position</a>
          <a href={linkTo({ view: 'review' })}>Review another game</a>
        </div>
      </section>
    </Workspace>
  )
}

function GradedMoves(props: { moves: ReviewedMove[]; at: number; onPick(at: number): void }) {
  const { moves, at, onPick } = props
  const list = useRef<HTMLOListElement>(null)
  // Only the list scrolls: scrollIntoView would carry the board off a phone's screen.
  useEffect(() => {
    const row = list.current?.children[at - 1] as HTMLElement | undefined
    if (!list.current || !row) return
    const { scrollTop, clientHeight } = list.current
    const lowest = row.offsetTop + row.offsetHeight - clientHeight
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), row.offsetTop)
  }, [at, moves.length])
  return (
    <ol class="graded" ref={list} aria-label="Graded moves">
      {moves.map(({ number, player, move, grade, reason, winProbability }, index) => (
        <li key={number}>
          <button type="button" aria-current={index + 1 === at} onClick={() => onPick(index + 1)}>
            <span class="quiet">{number}</span>
            <Chip player={player} />
            <span class="unseen">{COLOURS[player]}</span>
            <b>{move}</b>
            <span class={`grade ${grade}`}>{titleOf(grade)}</span>
            <span class="quiet">{percent(winProbability.after)}</span>
            <span class="why">
              <Sentence text={reason.text} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  )
}
