import { expect, test } from 'vitest'
import { endLink, settle } from '../../src/coach/chain.ts'
import { linksOf } from '../../src/coach/game-chain.ts'
import { finish, Inquiry } from '../../src/coach/inquiry.ts'
import { findPuzzles } from '../../src/coach/puzzles/catalogue.ts'
import { enemyThreats, survey } from '../../src/coach/step.ts'
import { WORK_PER_MS } from '../../src/engine/budget.ts'
import { parsePoint } from '../../src/game/point.ts'
import { play } from '../../src/game/position.ts'

// In these puzzles, each block but the answers is proved to lose to threats.
test.each(findPuzzles({ theme: 'block-and-build', difficulty: 'easy' }, 0, 5))(
  'in $id, advice that loses gives way to a block that holds, whatever a search thought of it',
  ({ position, lines }) => {
    const answers = lines.map(([move]) => move)
    const [{ defenses }] = enemyThreats(survey(position))
    const move = defenses.find((point) => !answers.includes(point))
    const game = play(position, parsePoint('a1'))
    const inquiry = new Inquiry(400 * WORK_PER_MS)
    for (const link of linksOf(game, game.played.length, undefined)) {
      inquiry.add(link)
      finish(inquiry.look(link, WORK_PER_MS))
    }
    const [link] = inquiry.links
    // It has had so much work that no search of the position will correct it.
    const rival = { move, value: -50, winIn: null, pv: [move] }
    Object.assign(link, { rival, granted: 1e9, solverGranted: 1e9 })
    settle(link)
    finish(inquiry.deepen(100 * WORK_PER_MS))
    expect(link.refuted.map((line) => line.move)).toContain(move)
    expect(answers).toContain(link.best.move)
  },
)

test.each(findPuzzles({ theme: 'vct', difficulty: 'easy' }, 0, 3))(
  'in $id, a win by threats that the network suspects is proved, though a search missed it',
  ({ position, lines }) => {
    const inquiry = new Inquiry(100 * WORK_PER_MS)
    const move = parsePoint('a1')
    inquiry.add({
      ...endLink(survey(position)),
      found: { move, value: 0, winIn: null, pv: [move] },
      granted: 1e9,
      outlook: { doubt: 6, win: -1, loss: -10 },
    })
    finish(inquiry.deepen(100 * WORK_PER_MS))
    const [{ best }] = inquiry.links
    expect(best.winIn).toBeGreaterThan(0)
    expect(lines.map(([first]) => first)).toContain(best.move)
  },
)
