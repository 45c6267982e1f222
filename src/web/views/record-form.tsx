import { useEffect, useState } from 'preact/hooks'
import { type Address, lastAddressOf, linkTo, visit } from '../address.ts'
import { useAnswer } from '../api/use-answer.ts'
import { fieldsOf, readGame } from '../game.ts'
import { Button, Icon } from '../parts/controls.tsx'
import { Trouble } from '../parts/messages.tsx'
import { Workspace } from '../parts/workspace.tsx'

const SAMPLE =
  'g8h5h8f8g7h7f6e5g9g6j10i9f5f7e8g10i7f10i4e10h10d10c10f11f9d9g12d11k5j6d12e12h9e11h11h12c11e13e14e9'

/** More than any deployment takes, so that the API gives the refusal and the tab stays alive. */
const READ_BYTES = 1 << 20

type Saved = Pick<Address, 'record' | 'game' | 'rule'>

/** The saved game in an address, as the API takes it. */
export const recordOf = ({ record, game, rule }: Saved) =>
  record === undefined
    ? undefined
    : {
        record,
        game: game ? Number(game) : undefined,
        rule: rule ? ('freestyle' as const) : undefined,
      }

/** Takes a saved game, pasted, dropped or chosen, and has the API read it. */
export function RecordForm() {
  const [text, setText] = useState('')
  const [saved, setSaved] = useState<Saved>({})
  const [isDragging, setDragging] = useState(false)
  const reading = useAnswer('POST /v1/threats', recordOf(saved))
  useEffect(() => {
    const position = reading.answer?.position
    if (!position) return
    const { moves, first } = position
    if (moves?.length && first) visit({ view: 'review', ...fieldsOf({ setUp: [], first, moves }) })
    else visit({ view: 'review', ...saved })
  }, [reading.answer])

  async function open(file?: File) {
    if (!file) return
    const record = await file.slice(0, READ_BYTES).text()
    setText(record)
    setSaved({ record })
  }
  const onDrop = (event: DragEvent) => {
    setDragging(false)
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    open(event.dataTransfer.files[0])
  }
  const onDragOver = (event: DragEvent) => {
    event.preventDefault()
    setDragging(true)
  }
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault()
    setSaved((saved) => (saved.record === text ? saved : { record: text }))
  }

  const played = readGame(lastAddressOf('play'))
  const code = reading.error?.code
  const form = (
    <form
      class={isDragging ? 'card record-form dragging' : 'card record-form'}
      aria-label="Saved game"
      {...{ onSubmit, onDrop, onDragOver }}
      onDragLeave={() => setDragging(false)}
    >
      <h2>
        <label for="record">Paste a game, or drop its file</label>
      </h2>
      <textarea
        id="record"
        required
        spellcheck={false}
        placeholder={'h8 i9 j8 i8 i7 …\n\n(;GM[4]SZ[15];B[hh];W[ig] …)'}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Trouble asked={[reading]} />
      {code === 'unsupported-rule' && (
        <Button onClick={() => setSaved({ ...saved, rule: 'freestyle' })}>
          Review it under free-style rules
        </Button>
      )}
      {(code === 'game-required' || saved.game) && (
        <label class="row">
          Which game?
          <input
            type="number"
            min={1}
            onChange={(event) => setSaved({ ...saved, game: event.currentTarget.value })}
          />
        </label>
      )}
      <div class="row">
        <button type="submit" class="button primary">
          Review
        </button>
        <label class="button">
          <Icon name="file" /> Choose a file
          <input class="unseen" type="file" onChange={(e) => open(e.currentTarget.files?.[0])} />
        </label>
      </div>
    </form>
  )
  return (
    <Workspace board={form}>
      <section class="card">
        <h2>Where was the game decided?</h2>
        <p class="quiet">
          Every move gets a grade, a better move if there was one, and a sentence to learn from.
          SGF, Piskvork .psq and plain move lists are all read.
        </p>
        <div class="row">
          {played.moves.length > 0 && played.setUp.length === 0 && (
            <a class="button primary" href={linkTo({ view: 'review', ...fieldsOf(played) })}>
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
