import { useLayoutEffect } from 'preact/hooks'
import { opponentOf, PLAYERS, type Player } from '../../../game/stones.ts'
import { knownAnswer, useAnswer } from '../../api/use-answer.ts'
import { Board } from '../../board/board.tsx'
import { after, type Game, inputOf, judge, upTo } from '../../game.ts'
import { Button, Menu } from '../../parts/controls.tsx'
import { GameChooser } from '../../parts/game-chooser.tsx'
import { Chip, Status } from '../../parts/messages.tsx'
import { Trouble } from '../../parts/trouble.tsx'
import { useHint } from '../../parts/use-hint.ts'
import { Workspace } from '../../parts/workspace.tsx'
import { type Standing, standingOf } from '../../standing.ts'
import { type Address, address, linkTo, update, visit } from '../../state/address.ts'
import { fieldsOf, readGame, readPlayer, variantFields } from '../../state/game-fields.ts'
import { COLOURS, describeEnd } from '../../words.ts'
import { readStrength, Strength } from './strength.tsx'
import { OPENINGS, useSwap2 } from './use-swap2.ts'

const OPENING_TITLES = { place: 'Set the opening', choose: 'Choose your side', wait: undefined }

const newSeed = (): string => String(Math.floor(Math.random() * 10_000))

/** Starts again with the same settings, but for these. Back returns to the game that was left. */
function startGame(changes?: Partial<Address>): void {
  const { rule, size, level, skill, side, swap2 } = address.value
  visit({ view: 'play', rule, size, level, skill, side, swap2, seed: newSeed(), ...changes })
}

const resultOf = ({ winner }: Standing, you: Player): string =>
  winner === you ? 'You win!' : winner ? 'The computer wins' : 'A draw'

/** Has the computer move when `isDue`. Gives the reason for the last move, if that was its own. */
function useComputer(game: Game, isDue: boolean, seed: number) {
  const turnAt = (game: Game) => ({ ...inputOf(game), ...readStrength(address.value), seed })
  const asked = useAnswer('POST /v1/move', isDue && turnAt(game))
  useLayoutEffect(() => {
    if (asked.answer?.move) update(fieldsOf(after(game, asked.answer.move.point)))
  }, [asked.answer])
  const lastTurn = knownAnswer('POST /v1/move', turnAt(upTo(game, -1)))
  const isItsOwn = !isDue && lastTurn?.move?.point === game.moves.at(-1)
  return { asked, reason: isItsOwn ? lastTurn?.reason : undefined }
}

/** A game against the computer. */
export function Play() {
  const game = readGame(address.value)
  const standing = standingOf(judge(game))
  const { isOver, toMove } = standing
  const you = readPlayer(address.value.side)
  const seed = Number.parseInt(address.value.seed?.slice(0, 15) ?? '', 10) || 0
  const opening = useSwap2(game, seed)
  const isUnderWay = !isOver && !opening.stage
  const computer = useComputer(game, isUnderWay && toMove !== you, seed)
  const canMove = isUnderWay && toMove === you
  const hint = useHint('POST /v1/hint', canMove && inputOf(game))

  const isBusy = computer.asked.isWaiting || opening.asked.isWaiting
  const yourPart = opening.stage ? OPENING_TITLES[opening.stage] : canMove && 'Your move'
  const title = isOver ? resultOf(standing, you) : yourPart || (isBusy ? 'Thinking…' : 'No reply')
  const said = hint.text ?? opening.text ?? computer.reason?.text
  const takeBack = opening.stage || toMove !== you ? 1 : 2
  const canUndo = opening.stage
    ? opening.stage === 'place' && game.moves.length % 3 > 0
    : game.moves.length - takeBack >= opening.fixed
  const swapSides = () => (isOver ? startGame : update)({ side: opponentOf(you) })

  const board = (
    <Board
      scene={{
        ...standing,
        marks: hint.marks,
        shapes: hint.text ? [] : computer.reason?.shapes,
      }}
      turn={(canMove || opening.stage === 'place') && toMove}
      onPlay={(point) =>
        update({ ...fieldsOf(after(game, point)), seed: address.value.seed ?? newSeed() })
      }
    />
  )
  const tools = (
    <div class="tools">
      <Button
        icon="undo"
        disabled={!canUndo}
        onClick={() => update(fieldsOf(upTo(game, -takeBack)))}
      >
        Undo
      </Button>
      <Button {...hint.button} />
      <Button icon="swap" disabled={Boolean(opening.stage)} onClick={swapSides}>
        Swap sides
      </Button>
      <Button icon="plus" primary={isOver} onClick={() => startGame()}>
        New game
      </Button>
    </div>
  )
  return (
    <Workspace board={board} bar={tools}>
      <Trouble asked={[computer.asked, opening.asked, hint.asked]} />
      <section class="card" aria-label="Game">
        <Status
          player={isOver ? standing.winner : toMove}
          title={title}
          aside={opening.stage ? 'Swap2' : `You are ${COLOURS[you]}`}
          text={isOver ? describeEnd(standing) : (said ?? promptFor(standing, canMove))}
          isBusy={isBusy}
        />
        {opening.stage === 'choose' ? <SideChoice {...opening} /> : <Onward game={game} />}
      </section>
      <section class="card" aria-label="Settings">
        <Strength {...readStrength(address.value)} />
        <Menu
          label="Opening"
          names={OPENINGS}
          value={opening.opener ?? ''}
          onChange={(swap2) => startGame({ swap2: swap2 || undefined })}
        />
        <GameChooser variant={game} onChange={(variant) => startGame(variantFields(variant))} />
      </section>
    </Workspace>
  )
}

const promptFor = ({ last, toMove }: Standing, canMove: boolean): string =>
  last ? `${COLOURS[opponentOf(toMove)]} played ${last}.` : canMove ? 'Play on any point.' : ''

const SideChoice = ({ take, add }: Pick<ReturnType<typeof useSwap2>, 'take' | 'add'>) => (
  <div class="row even">
    {PLAYERS.map((side) => (
      <Button key={side} onClick={() => take(side)}>
        <Chip player={side} /> Take {COLOURS[side]}
      </Button>
    ))}
    {add && <Button onClick={add}>Add two</Button>}
  </div>
)

/** The ways on from a game. */
const Onward = ({ game }: { game: Game }) => (
  <div class="links">
    <a href={linkTo({ view: 'study', ...fieldsOf(game) })}>Study this position</a>
    {game.moves.length > 0 && (
      <a href={linkTo({ view: 'review', ...fieldsOf(game) })}>Review this game</a>
    )}
  </div>
)
