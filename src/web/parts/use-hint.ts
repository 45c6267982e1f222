import type { Input } from '../api/types.ts'
import { useAnswer, useStateFor } from '../api/use-answer.ts'
import type { Mark, Scene } from '../board/scene.ts'

const LABELS = ['Hint', 'Where?', 'Show move', 'Show move']

/** A hint for one position, which gives away one more step at each press. */
export function useHint(position: Input<'POST /v1/hint'> | undefined) {
  const [step = 0, setStep] = useStateFor<number>(position)
  const asked = useAnswer('POST /v1/hint', position && step > 0 && { ...position, step })
  const { move, focus, text } = asked.answer ?? {}
  const marks: Mark[] = move
    ? [{ point: move.point, tone: 'hint', meaning: 'hint: play here' }]
    : (focus?.stones ?? []).map((point) => ({ point, tone: 'hint', meaning: 'hint: look here' }))
  const scene: Partial<Scene> = { marks, area: move ? null : focus?.area }
  const button = {
    icon: 'hint' as const,
    children: LABELS[step],
    disabled: !position || step === 3 || asked.isWaiting,
    onClick: () => setStep(step + 1),
  }
  return { asked, text, scene, button }
}
