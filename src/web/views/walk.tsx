// Stepping through an expected line or a proof.
import { useEffect, useRef } from 'preact/hooks'
import type { Answer, Player } from '../api/types.ts'
import type { Mark } from '../board/scene.ts'
import { inTurn } from '../game.ts'
import { Button, Stepper } from '../parts/controls.tsx'
import { Status } from '../parts/messages.tsx'
import { COLOURS } from '../words.ts'

type Proof = NonNullable<Answer<'POST /v1/solve'>['proof']>

export interface Walk {
  line: string[]
  /** How many moves of the line are shown. */
  step: number
  /** Absent from an expected line, and null when a win's proof was too large to send. */
  proof?: Proof | null
}

/** The defences that the proof lists against the attacker's latest move, each with its answer. */
function repliesAt({ line, step, proof }: Walk): Proof['replies'] {
  let node = proof
  for (let index = 1; index < step - 1; index += 2) node = node?.replies[line[index]]
  return (step > 0 && node?.replies) || {}
}

function firstBranch({ move, replies }: Proof): string[] {
  const [reply] = Object.keys(replies)
  return reply ? [move, reply, ...firstBranch(replies[reply])] : [move]
}

/** Rings for the defences to choose from, while the defender is to move. */
export const alternativesIn = (walk: Walk): Mark[] =>
  Object.keys(walk.step % 2 ? repliesAt(walk) : {}).map((point) => ({
    point,
    tone: 'hint',
    meaning: 'a defence',
  }))

interface Props {
  walk: Walk
  /** Who makes the first move of the line. */
  player: Player
  onChange(walk: Walk): void
  onClose(): void
  onPlay(): void
}

/** What a walk has reached, in words. In a proof, each defence can be tried. */
export function WalkCard({ walk, player, onChange, onClose, onPlay }: Props) {
  const { line, step } = walk
  const latest = inTurn(line, player)[step - 1]
  const replies = Object.entries(repliesAt(walk))
  const replyIndex = step - 1 + (step % 2)
  const defend = (reply: string, answer: Proof) =>
    onChange({
      ...walk,
      line: [...line.slice(0, replyIndex), reply, ...firstBranch(answer)],
      step: replyIndex + 2,
    })
  const isProof = walk.proof !== undefined
  return (
    <section class="card walk" aria-label={isProof ? 'Proof' : 'Line'}>
      <Status
        player={player}
        title={isProof ? `${COLOURS[player]} wins by force` : 'Expected play'}
      >
        {latest ? `${step}. ${COLOURS[latest.player]} plays ${latest.point}.` : 'Step forward.'}
        {isProof && step === line.length && ' That makes five.'}
        {replies.length > 1 && ' Any defence not listed loses to fours alone.'}
      </Status>
      <Button icon="close" label="Close" onClick={onClose} />
      {replies.length > 0 && (
        <fieldset class="row" aria-label="Defences">
          <span class="quiet">Defend with</span>
          {replies.map(([reply, answer]) => (
            <Button key={reply} onClick={() => defend(reply, answer)}>
              {reply}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="links">
        <button type="button" onClick={onPlay}>
          Put these moves on the board
        </button>
      </div>
    </section>
  )
}

/** The buttons that step through a walk. They take the focus, which brings the board into view. */
export function WalkStepper({ walk, onChange }: Pick<Props, 'walk' | 'onChange'>) {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    box.current?.parentElement?.scrollIntoView({ block: 'nearest' })
    box.current?.querySelector<HTMLElement>('[aria-label="Next step"]')?.focus()
  }, [walk.line])
  return (
    <div ref={box} class="walk-stepper">
      <Stepper
        noun="Step"
        at={walk.step}
        length={walk.line.length}
        onStep={(step) => onChange({ ...walk, step })}
      />
    </div>
  )
}
