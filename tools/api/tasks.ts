// What the benchmark asks of each operation, through whichever interface, and what the load test mixes.
import { readdirSync, readFileSync } from 'node:fs'
import { makeMoveList } from '../../src/formats/move-list.ts'
import { boardPoints, colOf, makePoint, rowOf } from '../../src/game/point.ts'
import { DEFAULT_VARIANT, LARGEST_SIZE, RULES, SMALLEST_SIZE } from '../../src/game/rules.ts'
import { EMPTY } from '../../src/game/stones.ts'
import { MAX_BODY_BYTES } from '../../src/http/body.ts'
import { listPuzzles, review } from '../../src/index.ts'
import type { Operation } from '../../src/operations/operation.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { type Operations, operations } from '../../src/operations/registry.ts'
import { fullGame, type Game, mostCrowded, positionsFromPlay } from './games.ts'

export type Fields = Record<string, unknown>

/** Inputs of one kind to one operation. The likeliest to be slow when cold goes first. */
export interface Task {
  name: keyof Operations
  operation: Operation
  kind: string
  inputs: Fields[]
}

type Kinds = Record<string, Fields[]>

const RECORDS = 'test/formats/fixtures'
const RARE_RULES_FIRST = RULES.toReversed()
const DRAWN_GAME = fullGame(DEFAULT_VARIANT)
const FIVE_TO_MAKE = 'h8h9i8i9j8j9k8g8'

/** Two moves short of a full board, so that there is still something to search. */
const LONG_GAMES: Game[] = [LARGEST_SIZE, DEFAULT_VARIANT.size].flatMap((size) =>
  RARE_RULES_FIRST.map((rule) => {
    return { rule, size, moves: makeMoveList(fullGame({ rule, size }).slice(0, -2)) }
  }),
)

/** A middle, a late and an early position under each rule. Each seed has games of its own. */
function gamesOn(size: number, seed: number): Game[] {
  return RARE_RULES_FIRST.flatMap((rule) => {
    const games = positionsFromPlay(15, { rule, size }, seed)
    games.sort((a, b) => b.moves.length - a.moves.length)
    return [games[8], games[0], games[12]]
  })
}

/** A game as SGF, with as much comment on its moves as a body may hold. */
export function largestRecord(bytes: number): string {
  const letter = (index: number) => String.fromCharCode(97 + index)
  const comment = 'A long remark. '.repeat(Math.floor((bytes / DRAWN_GAME.length - 12) / 15))
  const nodes = DRAWN_GAME.slice(0, -2).map(
    (point, ply) =>
      `;${'BW'[ply % 2]}[${letter(colOf(point))}${letter(rowOf(point, 15))}]C[${comment}]`,
  )
  return `(;GM[4]SZ[15]${nodes.join('')})`
}

/** As many games from PlayOK as a body may hold. */
export function largestDownload(): string {
  const turns = Array.from({ length: 20 }, (_, turn) => {
    return `${turn + 1}. ${DRAWN_GAME.slice(2 * turn, 2 * turn + 2)
      .map(makePoint)
      .join(' ')}`
  })
  const tags = {
    Event: '?',
    Site: 'PlayOK',
    Date: '2027.01.02',
    Black: 'one',
    White: 'two',
    Result: '1-0',
  }
  const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`)
  const game = `${heading.join('')}\n${turns.join(' ')} 1-0\n\n`
  return game.repeat(Math.floor((MAX_BODY_BYTES - 1024) / JSON.stringify(game).length))
}

export const pointsIn = ({ moves }: Game): string[] => moves.match(/\D\d+/g) ?? []

const changed = (games: Record<string, Game[]>, change: (game: Game, index: number) => object) =>
  Object.fromEntries(
    Object.entries(games).map(([kind, list]) => [
      kind,
      list.map((game, index) => ({ ...game, ...change(game, index) })),
    ]),
  )

/** The inputs of an operation that takes a position, with the options that add to its work. */
function positionKinds(
  name: Task['name'],
  games: Record<string, Game[]>,
  crowded: Fields[],
): Kinds {
  const { 'full boards': _, ...real } = games
  if (name === 'swap2') {
    return changed(real, (game, index) => {
      return {
        moves: pointsIn(game)
          .slice(0, [3, 5, 0][index % 3])
          .join(''),
      }
    })
  }
  const drawing = name.startsWith('board') && { numbers: true, threats: true }
  const kinds: Kinds = changed(games, () => ({ ...drawing }))
  const [usual] = Object.values(games)
  kinds.largest = [{ record: largestRecord(MAX_BODY_BYTES - 1024) }]
  if (!name.startsWith('review')) kinds.crowded = crowded.map((board) => ({ ...board, ...drawing }))
  if (drawing) {
    const [{ moves, ...variant }] = LONG_GAMES
    kinds['every point marked'] = [{ ...variant, moves: '', marks: moves, pv: moves }]
  }
  if (name === 'analyze' || name === 'move') kinds['no search'] = [{ moves: FIVE_TO_MAKE }]
  if (name === 'analyze') kinds['ten lines'] = usual.map((game) => ({ ...game, lines: 10 }))
  if (name === 'move')
    kinds.skills = usual.map((game, index) => ({ ...game, skill: 1 + 2 * index }))
  if (name === 'hint') {
    kinds['with a move'] = usual.map((game) => {
      const points = pointsIn(game)
      return { ...game, moves: points.slice(0, -1).join(''), move: points.at(-1) }
    })
  }
  if (name === 'boardPng') {
    kinds['each size'] = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => {
      return { size: SMALLEST_SIZE + index, moves: 'c3b2d3b3b4e3c4d2d4a4c2e4', ...drawing }
    })
  }
  if (name === 'threats') {
    kinds['many games'] = [{ record: largestDownload(), game: 500 }]
    for (const file of readdirSync(RECORDS)) {
      kinds[`record ${file}`] = [{ record: readFileSync(`${RECORDS}/${file}`, 'utf8') }]
    }
  }
  return kinds
}

/** Three puzzles of each rule, each with a wrong move where the operation takes one. */
async function puzzleInputs({ input }: Operation, seed: number): Promise<Fields[]> {
  const pages = RARE_RULES_FIRST.map((rule) =>
    listPuzzles({ rule, difficulty: 'hard', offset: (3 * seed) % 60, limit: 3 }),
  )
  return (await Promise.all(pages))
    .flatMap(({ puzzles }) => puzzles)
    .map(({ id, position }) => {
      const { cells, size } = readPosition({ position })
      const [free] = boardPoints(size).filter((point) => cells[point] === EMPTY)
      return { id, ...('move' in input.shape && { move: makePoint(free) }) }
    })
}

/** Each game with the cursor that the Free plan's third page of its review gives, if it has one. */
async function laterPages(games: Game[]): Promise<Fields[]> {
  const pages: Fields[] = []
  for (const game of games) {
    let cursor: string | null = 'end'
    for (let page = 0; page < 3 && cursor; page++) {
      const limits = { maxBudgetMs: 6, maxReviewBudgetMs: 6 }
      cursor = (await review({ ...game, cursor }, limits)).cursor as string | null
    }
    if (cursor) pages.push({ ...game, cursor })
  }
  return pages
}

/** Every operation, on small and large inputs. The first size is tried with the most options. */
export async function makeTasks(seed: number, sizes: number[]): Promise<Task[]> {
  const games = {
    ...Object.fromEntries(sizes.map((size) => [`${size}×${size}`, gamesOn(size, seed)])),
    'full boards': LONG_GAMES,
  }
  const crowded = RARE_RULES_FIRST.map((rule) => mostCrowded({ rule, size: LARGEST_SIZE }, seed))
  const tasks: Task[] = []
  for (const name of Object.keys(operations) as Task['name'][]) {
    const operation: Operation = operations[name]
    const { shape } = operation.input
    let kinds: Kinds = { example: [operation.example] }
    if ('record' in shape) kinds = positionKinds(name, games, crowded)
    if ('cursor' in shape) kinds['by cursor'] = await laterPages(Object.values(games)[0])
    if ('id' in shape) kinds = { puzzles: await puzzleInputs(operation, seed) }
    if ('rule' in shape && !('record' in shape)) {
      kinds = { puzzles: RARE_RULES_FIRST.map((rule) => ({ ...operation.example, rule })) }
    }
    for (const [kind, inputs] of Object.entries(kinds))
      tasks.push({ name, operation, kind, inputs })
  }
  return tasks
}
