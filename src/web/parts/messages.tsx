import type { ComponentChildren } from 'preact'
import type { Player } from '../api/types.ts'
import type { Asked } from '../api/use-answer.ts'
import { COLOURS } from '../words.ts'
import { Button } from './controls.tsx'

/** One of the API's sentences, with the sides called by their colours and the points picked out. */
export const Sentence = ({ text }: { text: string }) => (
  <>
    {text
      .replace(/\b(Black|White)\b/g, (side) => COLOURS[side.toLowerCase() as Player])
      .split(/\b([a-o]\d\d?(?:–[a-o]\d\d?)?)\b/)
      .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
  </>
)

/** A stone the size of a word. */
export const Chip = ({ player }: { player?: Player }) => <span class={`chip ${player ?? ''}`} />

interface StatusProps {
  player?: Player
  title: string
  isBusy?: boolean
  children?: ComponentChildren
}

/** What is going on, at the head of a panel. A screen reader announces each change. */
export const Status = ({ player, title, isBusy, children }: StatusProps) => (
  <div class={isBusy ? 'status busy' : 'status'} role="status">
    <h2>
      <Chip player={player} />
      {title}
    </h2>
    <p>{children}</p>
  </div>
)

/** The first error among some requests, in words, with a way to ask again. */
export function Trouble({ asked }: { asked: Pick<Asked<unknown>, 'error' | 'retry'>[] }) {
  const failed = asked.filter(({ error }) => error)
  if (failed.length === 0) return null
  return (
    <div class="trouble" role="alert">
      <p>{failed[0].error?.message}</p>
      <Button onClick={() => failed.map(({ retry }) => retry())}>Try again</Button>
    </div>
  )
}
