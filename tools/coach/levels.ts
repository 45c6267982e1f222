// Plays each level against the one below it, colours alternating, one seed a game.
// Usage: node tools/coach/levels.ts [--games 200] [--budget 6] [--level hard]
import { parseArgs } from 'node:util'
import { LEVELS } from '../../src/coach/levels.ts'
import { DEFAULT_LIMITS, grantBudget } from '../../src/operations/limits.ts'
import { playGame } from './play-game.ts'

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    budget: { type: 'string', default: '6' },
    level: { type: 'string' },
  },
})
const games = Number(values.games)
const { work } = grantBudget(Number(values.budget), DEFAULT_LIMITS)

for (const [rank, level] of LEVELS.entries()) {
  if (rank === 0 || (values.level && values.level !== level)) continue
  const below = LEVELS[rank - 1]
  const tally = { wins: 0, draws: 0, losses: 0 }
  const distinct = new Set<string>()
  for (let seed = 1; seed <= games; seed++) {
    const side = seed % 2 === 1 ? 'black' : 'white'
    const { status, played } = playGame({ black: below, white: below, [side]: level }, seed, work)
    tally[status === 'draw' ? 'draws' : status === `${side}-won` ? 'wins' : 'losses']++
    distinct.add(played.join())
  }
  const score = (100 * (tally.wins + tally.draws / 2)) / games
  const record = `+${tally.wins} =${tally.draws} -${tally.losses}`
  console.log(
    `${level} against ${below}: ${score.toFixed(1)}% (${record}), ${distinct.size} different games`,
  )
}
