import type { Position } from '../../../game/position.ts'
import type { Saved } from '../../files/files.ts'
import { files } from '../../files/load.ts'
import { RecordForm } from '../../parts/record-form.tsx'
import { remark } from '../../parts/remark.tsx'
import { Workspace } from '../../parts/workspace.tsx'
import { gameOf } from '../../standing.ts'
import { type Address, lastAddressOf, linkTo, visit } from '../../state/address.ts'
import { fieldsOf } from '../../state/game-fields.ts'

const SAMPLE =
  'g8h5h8f8g7h7f6e5g9g6j10i9f5f7e8g10i7f10i4e10h10d10c10f11f9d9g12d11k5j6d12e12h9e11h11h12c11e13e14e9'

/** Stones with no moves cannot be graded, so they go to Study, by way of `go`. */
export function studyInstead(position: Position, go: (next: Address) => void): void {
  go({ view: 'study', ...fieldsOf(gameOf(position)) })
  remark('There are no moves to grade, so the position has opened in Study.')
}

function open({ position, info }: Saved) {
  if (position.played.length === 0) return studyInstead(position, visit)
  const asGame = gameOf(position)
  // Only a record can say that a side passed, or that a game ended before a five.
  const hasPass = asGame.moves.length < position.played.length
  const endedEarly = info.result && position.status === 'playing'
  const game =
    hasPass || endedEarly ? { record: files.value?.sgfOf(position, info) } : fieldsOf(asGame)
  visit({ view: 'review', ...game, black: info.black ?? undefined, white: info.white ?? undefined })
}

/** Asks for a game to review. */
export function ReviewStart() {
  const { moves, first, rule, size, board } = lastAddressOf('play')
  return (
    <Workspace board={<RecordForm action="Review" onRead={open} />}>
      <section class="card">
        <h2>Where was the game decided?</h2>
        <p class="quiet">
          Every move gets a grade, a better move if there was one, and a sentence to learn from.
          SGF, PlayOK logs, Piskvork and Yixin files, links to online boards and plain lists of
          moves are all read. A game that names no rule or size is free-style on 15×15, unless you
          choose.
        </p>
        <div class="row">
          {moves && (
            <a
              class="button primary"
              href={linkTo({ view: 'review', moves, first, rule, size, board })}
            >
              Review the game just played
            </a>
          )}
          <a class="button" href={linkTo({ view: 'review', moves: SAMPLE })}>
            Try a sample
          </a>
        </div>
      </section>
    </Workspace>
  )
}
