import type { Input } from '../api/types.ts'
import { useAnswer, useStateFor } from '../api/use-answer.ts'
import type { Mark, Scene } from '../board/scene.ts'

const LABELS = ['Hint', 'Where?', 'Show move', 'Show move']

/**
 * A hint for one position, which gives away one more step at each press.
 * @param puzzle The id of the puzzle that starts here. Its move is proved, and a search's may not be.
 */
export function useHint(position: Input<'POST /v1/hint'> | undefined, puzzle?: string) {
  const [step = 0, setStep] = useStateFor<number>(position)
  const isProved = step === 3 && puzzle !== undefined
  const proved = useAnswer('GET /v1/puzzles/:id/solution', isProved && { id: puzzle })
  const searched = useAnswer(
    'POST /v1/hint',
    position && step > 0 && !isProved && { ...position, step },
  )
  const asked = isProved ? proved : searched
  const move = proved.answer?.answers[0] ?? searched.answer?.move?.point
  const focus = searched.answer?.focus
  const marks: Mark[] = move
    ? [{ point: move, tone: 'hint', meaning: 'hint: play here' }]
    : (focus?.stones ?? []).map((point) => ({ point, tone: 'hint', meaning: 'hint: look here' }))
  const scene: Partial<Scene> = { marks, area: move ? null : focus?.area }
  const button = {
    icon: 'hint' as const,
    children: LABELS[step],
    disabled: !position || step === 3 || asked.isWaiting,
    onClick: () => setStep(step + 1),
  }
  return { asked, text: asked.answer?.text, scene, button }
}
