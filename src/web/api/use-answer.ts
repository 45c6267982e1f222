import { useEffect, useState } from 'preact/hooks'
import { type ApiError, apiKey, request } from './request.ts'
import type { Answer, Input, Route } from './types.ts'

export interface Asked<Value> {
  answer?: Value
  error?: ApiError
  isWaiting: boolean
  retry(): void
}

/**
 * The answer to one request, or to none while `input` is absent. An answer belongs to its input: as
 * soon as that changes, the request is cancelled and whatever it brought is withheld.
 * @param delayMs How long the input must stand still first, so that skimming a game asks little.
 */
export function useAnswer<At extends Route>(
  route: At,
  input: Input<At> | undefined | false,
  delayMs = 0,
): Asked<Answer<At>> {
  const [attempt, setAttempt] = useState(0)
  const question = JSON.stringify([route, input, attempt, apiKey.value])
  const [outcome, setOutcome] = useState<{
    question: string
    answer?: Answer<At>
    error?: ApiError
  }>()

  useEffect(() => {
    if (!input) return
    const controller = new AbortController()
    const { signal } = controller
    const timer = setTimeout(async () => {
      const result = await request(route, input, signal).then(
        (answer) => ({ answer }),
        (error: ApiError) => ({ error }),
      )
      if (!signal.aborted) setOutcome({ question, ...result })
    }, delayMs)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [question])

  const current = outcome?.question === question ? outcome : undefined
  return {
    answer: current?.answer,
    error: current?.error,
    isWaiting: Boolean(input) && !current,
    retry: () => setAttempt(attempt + 1),
  }
}

/** State that belongs to one position: it is `undefined` again whenever `owner` differs. */
export function useStateFor<Value>(owner: unknown): [Value | undefined, (value?: Value) => void] {
  const key = JSON.stringify([owner])
  const [held, hold] = useState<{ key: string; value?: Value }>()
  useEffect(() => hold((held) => (held?.key === key ? held : undefined)), [key])
  return [held?.key === key ? held.value : undefined, (value) => hold({ key, value })]
}
