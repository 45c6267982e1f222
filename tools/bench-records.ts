// The CPU that reading a record takes: an ordinary download, then every format filled to its limit
// with one repeated fragment. A linear reader takes about four times as long as at a quarter of it.
import { readRecord } from '../src/formats/record.ts'
import { InputError } from '../src/game/input-error.ts'

const LIMITS = [32_000, 524_288]
const SHOWN = 12

const ROW = `${'.'.repeat(15)}\n`
const LOG = `[Event "?"]\n[Site "PlayOK"]\n[Date "2026.05.01"]\n[Round "-"]\n[Black "one"]\n[White "two"]
[Result "1-0"]\n[Time "17:06:43"]\n[TimeControl "300"]\n[GameType "61,15"]\n[BlackElo "1312"]\n[WhiteElo "1288"]

1. h8 i9 2. j8 white 3. -- i8 4. i7 i10 5. h6 g5 6. k9 l10 7. j7 i11 8. i12 h7 9. j9 j6 10. j10
j11 11. k8 g9 12. l7 m6 13. k7 m7 14. a1 a3 15. a5 a7 16. a9 a11 17. c1 c3 18. c5 c7 1-0\n\n`

/** The text before and after the repeats. */
const FRAMES = [
  ['', ''],
  ['', '\nh8'],
  ['Title: ', '\nh8'],
  ['Rule: ', '\nh8'],
  ['Black: ', `\n${ROW.repeat(15)}`],
  [ROW.repeat(15), ''],
  ['(;B[hh]', ')'],
  ['(;C[', '];B[hh])'],
  ['(;RU[', '];B[hh])'],
  ['(;PB[', '];B[hh])'],
  ['Piskvorky 15x15, 0:0, 0\n8,8\n', ''],
  ['15\n15\n1\n', ''],
  ['[GameType "61,15"]\n', '\n1. h8 1-0'],
  ['<games>', '<game><move>h8</move></game>'],
  ['<game ', '><move>h8</move></game>'],
  ['<game><move>', '</move></game>'],
  ['{[C5]', ';B(H,8)}'],
  ['a.b/?g=gm+h8', ''],
]
const FRAGMENTS = [
  ...' \n\\()[]<>{;,.-#?&"1axo黑\u0301\ufffd\ufdfa',
  ...[
    'aZ',
    '[]',
    '()',
    '(;',
    '\\]',
    '\ufffd]',
    'AB[aa:oo]',
    'AB[aa];W[]',
    ';B[]',
    'C[]',
    '(;B[aa])',
  ],
  ...[
    'h8',
    'h8 ',
    'a1 1-0\n',
    'pass ',
    'black ',
    'white to move\n',
    'x = black ',
    'renju ',
    'size: 15, ',
    'black:\nh8\n',
    '①',
    '1 ',
    'a: b\n',
  ],
  ...[
    '\u0301\u0316',
    '# h8\n',
    '1,1\n',
    '7 7\n',
    ROW,
    '(X)',
    '- ',
    '[a "b"]',
    '[a "b"]c',
    '"]',
    ' a="b"',
  ],
  ...[
    '<game/>',
    '<game>',
    '<player id="1">',
    '<!--',
    '<move>',
    '&#1;',
    '{[C5]',
    'B(',
    ' a/#/h8',
    '&mv',
  ],
  // Shorter lines than these pass the limit on lines, and so are refused unread.
  ...['A friendly game.\n', 'Ganz genau fünf!\n', 'Player: Ann Lee.\n'],
]

function cpuMs(text: string, game?: number): number {
  const start = process.cpuUsage()
  try {
    readRecord(text, { game })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

const leastMs = (text: string, game?: number) => Math.min(...[1, 2, 3].map(() => cpuMs(text, game)))

for (const games of [1, 300, 1000]) {
  const [listing, reading] = [undefined, games].map((game) => leastMs(LOG.repeat(games), game))
  console.log(
    `${games} PlayOK games: ${listing.toFixed(1)} ms to list, ${reading.toFixed(1)} ms to read one`,
  )
}
for (const limit of LIMITS) {
  const cases = FRAMES.flatMap(([before, after]) =>
    FRAGMENTS.map((fragment) => {
      const fill = (length: number) =>
        before + fragment.repeat((length - before.length - after.length) / fragment.length) + after
      return { before, fragment, fill, ms: cpuMs(fill(limit)) }
    }),
  )
  const dearest = cases.sort((a, b) => b.ms - a.ms).slice(0, 3 * SHOWN)
  const rows = dearest.map(({ before, fragment, fill }) => {
    const [ms, atQuarter] = [limit, limit / 4].map((length) =>
      Number(leastMs(fill(length)).toFixed(1)),
    )
    return { before: before.slice(0, 16), fragment, ms, atQuarter }
  })
  console.log(`The dearest of ${cases.length} records of ${limit} characters:`)
  console.table(rows.sort((a, b) => b.ms - a.ms).slice(0, SHOWN))
}
