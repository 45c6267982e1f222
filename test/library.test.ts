import { expect, test } from 'vitest'
import { app } from '../src/http/app.ts'
import * as library from '../src/index.ts'
import { operations } from '../src/operations/registry.ts'

test.each(Object.entries(operations))(
  '%s is a function of the library',
  async (name, operation) => {
    const limits = { maxBudgetMs: 5, maxReviewBudgetMs: 10 }
    const answer = await (library as any)[name](operation.example, limits)
    expect(operation.output.safeParse(answer).error).toBeUndefined()
  },
)

test('an answer is the body of the route', async () => {
  const response = await app.request('/v1/analyze?moves=h8i9&budgetMs=5')
  expect(await library.analyze({ moves: 'h8 i9', budgetMs: 5 })).toEqual(await response.json())
})

test('limits cap the budget, and one left undefined keeps its default', async () => {
  const input = { moves: 'h8', budgetMs: 9 }
  expect((await library.analyze(input, { maxBudgetMs: 2 })).search.budgetMs).toBe(2)
  expect((await library.analyze(input, { maxBudgetMs: undefined })).search.budgetMs).toBe(9)
  await expect(library.analyze(input, { workPerMs: Number.NaN })).rejects.toThrow('workPerMs')
})

test('a mistake rejects with an InputError', async () => {
  const error = await library.threats({ moves: 'h8 h8' }).catch((error) => error)
  expect(error).toBeInstanceOf(library.InputError)
  expect(error.code).toBe('point-taken')
})
