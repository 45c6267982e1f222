import { address, linkTo, readCount, update, visit } from '../address.ts'
import type { Answer } from '../api/types.ts'
import { useAnswer, useStateFor } from '../api/use-answer.ts'
import { Board } from '../board/board.tsx'
import type { Mark, Scene } from '../board/scene.ts'
import { fieldsOf, inTurn, positionOf, readGame, stonesOf, turnOf } from '../game.ts'
import { Button, Stepper } from '../parts/controls.tsx'
import { Sentence, Status, Trouble } from '../parts/messages.tsx'
import { ShapeList } from '../parts/shape-list.tsx'
import { Workspace } from '../parts/workspace.tsx'
import { COLOURS, describeStatus, percent, winnerOf } from '../words.ts'
import { alternativesIn, type Walk, WalkCard, WalkStepper } from './walk.tsx'

/** What the view opens on: a position with threats, forks and a win to find. */
const SAMPLE = 'h8g7f8g8g9h7e7h10f9f10e9h9d9c9e8e10'
const BUDGET_MS = 300
const SETTLE_MS = 120

type Line = Answer<'POST /v1/analyze'>['lines'][number]

const outlook = ({ winIn, winProbability }: Line['score']): string =>
  winIn === null ? percent(winProbability) : `${winIn > 0 ? 'Wins' : 'Loses'} in ${Math.abs(winIn)}`

const NO_WIN = {
  none: 'There is no win by continuous threats here, though a slower one may exist.',
  unknown: 'No forced win was found in the time allowed.',
}

/** A free board, with the engine's view of each position. */
export function Study() {
  const whole = readGame({ moves: address.value.board ? '' : SAMPLE, ...address.value })
  const at = readCount(address.value.at, whole.moves.length)
  const game = { ...whole, moves: whole.moves.slice(0, at) }
  const here = { ...positionOf(game), budgetMs: BUDGET_MS }
  const turn = turnOf(game)

  const analysis = useAnswer('POST /v1/analyze', { ...here, lines: 3 }, SETTLE_MS)
  const [wantsProof, setWantsProof] = useStateFor<boolean>(here)
  const solving = useAnswer('POST /v1/solve', wantsProof && here)
  const [chosen, setWalk] = useStateFor<Walk>(here)
  const solved = solving.answer
  const proved: Walk | undefined =
    solved?.result === 'win' ? { line: solved.line, proof: solved.proof, step: 1 } : undefined
  const walk = chosen ?? proved
  const closeWalk = () => {
    setWalk()
    setWantsProof()
  }

  const { position, lines = [], threats = [], forks = [], reason, search } = analysis.answer ?? {}
  const isOver = position !== undefined && position.status !== 'playing'
  const preview = inTurn(walk?.line.slice(0, walk.step) ?? [], turn)
  // A figure would hide the cross or diamond on its point, so there a ring must do.
  const signs = [...threats.flatMap(({ defenses }) => defenses), ...forks.map(({ point }) => point)]
  const candidates = lines.map(
    ({ move, score }, index): Mark => ({
      point: move,
      tone: index === 0 ? 'good' : 'plain',
      meaning: `candidate ${index + 1}, ${outlook(score)}`,
      label: signs.includes(move) ? undefined : String(Math.round(score.winProbability * 100)),
    }),
  )
  const overlay: Partial<Scene> = walk
    ? { preview, marks: alternativesIn(walk) }
    : { threats, forks, marks: candidates, winningLine: position?.winningLine }
  const play = (...points: string[]) =>
    update({ ...fieldsOf({ ...game, moves: [...game.moves, ...points] }), at: undefined })

  const board = (
    <>
      <Board
        label="Board"
        scene={{ stones: stonesOf(game), last: game.moves.at(-1), ...overlay }}
        turn={!walk && !isOver && turn}
        onPlay={play}
      />
      {walk ? (
        <WalkStepper walk={walk} onChange={setWalk} />
      ) : (
        <Stepper
          noun="Move"
          at={at}
          length={whole.moves.length}
          onStep={(at) => update({ ...fieldsOf(whole), at: String(at) })}
        />
      )}
    </>
  )
  return (
    <Workspace board={board}>
      {walk && (
        <WalkCard
          walk={walk}
          player={turn}
          onChange={setWalk}
          onClose={closeWalk}
          onPlay={() => play(...walk.line.slice(0, walk.step))}
        />
      )}
      <section class="card" aria-label="Analysis">
        <Status
          player={isOver ? winnerOf(position) : turn}
          title={position ? describeStatus(position) : `${COLOURS[turn]} to move`}
          isBusy={analysis.isWaiting || solving.isWaiting}
        >
          {solved && solved.result !== 'win' ? (
            NO_WIN[solved.result]
          ) : reason ? (
            <Sentence text={reason.text} />
          ) : (
            !isOver && 'Place stones for either side.'
          )}
        </Status>
        <Trouble asked={[analysis, solving]} />
        {!isOver && (
          <div>
            <h3>
              Best lines <small>{search && `chance of winning, depth ${search.depth}`}</small>
            </h3>
            <ol class={`best-lines ${turn}`}>
              {lines.map(({ move, score, pv }) => (
                <li key={move}>
                  <button
                    type="button"
                    aria-pressed={walk?.line === pv}
                    style={{ '--chance': percent(score.winProbability) }}
                    onClick={() => setWalk({ line: pv, step: 1 })}
                  >
                    <b>{move}</b> <span>{pv.slice(1).join(' ')}</span> <b>{outlook(score)}</b>
                  </button>
                </li>
              ))}
            </ol>
          </div>
        )}
        <div class="row">
          <Button
            primary
            icon="target"
            disabled={isOver}
            onClick={() => {
              setWalk()
              setWantsProof(true)
            }}
          >
            Find a forced win
          </Button>
          <Button onClick={() => visit({ view: 'study', moves: '' })}>Clear board</Button>
        </div>
        <div>
          <h3>Threats and forks</h3>
          {position && <ShapeList threats={threats} forks={forks} />}
        </div>
        <div class="links">
          <a href={linkTo({ view: 'play', ...fieldsOf(game), side: turn })}>Play from here</a>
        </div>
      </section>
    </Workspace>
  )
}
