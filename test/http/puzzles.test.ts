import { expect, test } from 'vitest'
import { deployment, post, posting, problem, request } from './api.ts'

const get = async (path: string): Promise<any> => (await request(path)).json()

test('/v1/solve answers a proof whose main line runs to the five', async () => {
  const answer = await post('/v1/solve', { moves: 'h8 a1 i8 o1 j9 a15 j10 o15' })
  expect(answer).toMatchObject({ result: 'win', kind: 'vct', winIn: 3, search: { budgetMs: 100 } })
  const [first, reply, second, block, five] = answer.line
  expect(answer.proof.move).toBe(first)
  expect(answer.proof.replies[reply]).toEqual({
    move: second,
    replies: { [block]: { move: five, replies: {} } },
  })
})

test.each(['h8 i9', 'h8 a1 i8 a2 j8 a3 k8 a4 l8'])(
  '/v1/solve finds no win after %s',
  async (moves) => {
    const answer = await post('/v1/solve', { moves })
    expect(answer).toMatchObject({ result: 'none', kind: null, winIn: null, line: [], proof: null })
  },
)

test('puzzles come by theme and difficulty in pages, by id and by date', async () => {
  const { themes } = await get('/v1/puzzles/themes')
  const { theme, counts } = themes[3]
  const page = await get(`/v1/puzzles?theme=${theme}&difficulty=easy&offset=1&limit=2`)
  expect(page).toMatchObject({ total: counts.easy, next: 3 })
  expect(page.puzzles[1]).toMatchObject({ theme: 'broken-three', difficulty: 'easy' })
  expect(await get(`/v1/puzzles/${page.puzzles[1].id}`)).toEqual(page.puzzles[1])
  const daily = await get('/v1/puzzles/daily?date=2028-02-29')
  expect(await get(`/v1/puzzles/${daily.id}`)).toEqual(daily)
})

test('a puzzle that is not there, or a day that is not, is named', async () => {
  expect((await problem(request('/v1/puzzles/nope'), 404)).detail).toMatch('"nope"')
  expect((await problem(request('/v1/puzzles/daily'), 400)).detail).toBe('date is required')
  expect((await problem(request('/v1/puzzles/daily?date=2027-02-29'), 400)).detail).toMatch('YYYY')
})

test("a student who follows the solver, after a slip, finishes on the Free plan's budget", async () => {
  const free = deployment({ MAX_BUDGET_MS: '6', RATE_LIMIT: 'off' })
  const { puzzles } = await get('/v1/puzzles?theme=vct&difficulty=medium&limit=5')
  for (const { id, position } of puzzles) {
    const check = async (body: object): Promise<any> =>
      (await free(`/v1/puzzles/${id}/check`, posting(body))).json()
    let answer = await check({ move: position.board[0][0] === '.' ? 'a15' : 'o1' })
    expect(answer).toMatchObject({ verdict: 'wrong', reply: null, played: [], position })
    do {
      const { line } = await post('/v1/solve', { position: answer.position })
      answer = await check({ played: answer.played, move: line[0] })
    } while (answer.verdict === 'correct')
    expect(answer.verdict).toBe('solved')
    expect(answer.position.status).toBe(`${position.toMove}-won`)
  }
})
