import { useState } from 'preact/hooks'
import { linkTo } from '../address.ts'
import type { Player } from '../api/types.ts'
import { useAnswer } from '../api/use-answer.ts'
import { Board } from '../board/board.tsx'
import { frameOf } from '../board/grid.ts'
import { type Game, positionOf, splitMoves, stonesOf, turnOf } from '../game.ts'
import { Button } from '../parts/controls.tsx'
import { LastRequest } from '../parts/last-request.tsx'
import { Chip, Trouble } from '../parts/messages.tsx'
import { ShapeList } from '../parts/shape-list.tsx'
import { describeStatus, winnerOf } from '../words.ts'
import { LESSONS, type Lesson } from './lessons.ts'

const FRAME = frameOf('d5', 'l11')

/** How to play, with a diagram to try each idea on. */
export const Learn = () => (
  <div class="learn">
    <header>
      <p>
        Two players take turns to put a stone on any free intersection, and Teal goes first. Stones
        never move. The first to have five or more in an unbroken row, across, up or diagonally,
        wins. A row of four must be blocked at once, so the real fight begins one step earlier, with
        threes.
      </p>
      <p class="quiet">
        The diagrams are live: place stones for both sides, and the API names what you have made. A
        cross marks a point that stops a threat, and a diamond a point that makes two.
      </p>
    </header>
    {LESSONS.map((lesson) => (
      <LessonCard key={lesson.title} lesson={lesson} />
    ))}
    <LastRequest />
  </div>
)

function LessonCard({ lesson }: { lesson: Lesson }) {
  const [moves, setMoves] = useState<string[]>([])
  const own = (player: Player) => splitMoves(lesson[player]).map((point) => ({ point, player }))
  const game: Game = { setUp: [...own('black'), ...own('white')], first: lesson.toMove, moves }
  const asked = useAnswer('POST /v1/threats', positionOf(game))
  const { position, threats = [], forks = [] } = asked.answer ?? {}
  const winningLine = position?.winningLine
  return (
    <section class="card lesson" aria-label={lesson.title}>
      <Board
        label={`Diagram: ${lesson.title}`}
        frame={FRAME}
        scene={{ stones: stonesOf(game), last: moves.at(-1), threats, forks, winningLine }}
        turn={position?.status === 'playing' && turnOf(game)}
        onPlay={(point) => setMoves([...moves, point])}
      />
      <div>
        <h2>{lesson.title}</h2>
        <p>{lesson.text}</p>
        <Trouble asked={[asked]} />
        <div class="live" role="status">
          <p>
            <Chip player={(position && winnerOf(position)) ?? turnOf(game)} />
            <b>{position && `${describeStatus(position)}.`}</b> {lesson.task}
          </p>
          {position && <ShapeList threats={threats} forks={forks} />}
        </div>
        <div class="links">
          <Button icon="undo" disabled={moves.length === 0} onClick={() => setMoves([])}>
            Reset
          </Button>
          <a href={linkTo({ view: 'puzzles', theme: lesson.theme })}>Practise with puzzles</a>
        </div>
      </div>
    </section>
  )
}
