import { render } from 'preact'
import { useEffect } from 'preact/hooks'
import { address, lastAddressOf, linkTo, VIEWS, type View } from './address.ts'
import { apiKey, keyWanted, lastExchange } from './api/request.ts'
import { StonePaint } from './board/drawing.tsx'
import { KeyForm } from './parts/key-form.tsx'
import { Learn } from './views/learn.tsx'
import { Play } from './views/play.tsx'
import { Puzzles } from './views/puzzles.tsx'
import { Review } from './views/review.tsx'
import { Study } from './views/study.tsx'
import { titleOf } from './words.ts'

const CONTENT = { play: Play, study: Study, review: Review, puzzles: Puzzles, learn: Learn }

const PITCHES: Record<View, [headline: string, rest: string]> = {
  play: ['Five in a row, over HTTP.', 'Every reply here is one call that you can make yourself.'],
  study: ['See what the engine sees.', 'Best lines, threats, forks and proofs of a win.'],
  review: ['Learn from any game.', 'A grade and a reason for every move.'],
  puzzles: ['Practise one idea at a time.', 'Any move that works is accepted.'],
  learn: ['How to play.', 'The rules, and the five shapes that decide games.'],
}

function Page() {
  const { view } = address.value
  const Content = CONTENT[view]
  useEffect(() => {
    document.title = `${titleOf(view)} · gomoku-api`
    scrollTo(0, 0)
    return () => {
      lastExchange.value = undefined
    }
  }, [view])
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src="/assets/icon.svg" alt="" width="28" height="28" />
          gomoku-api
        </a>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each} href={linkTo(lastAddressOf(each))} aria-current={each === view && 'page'}>
              {titleOf(each)}
            </a>
          ))}
        </nav>
        <a class="button" href="/docs">
          API reference
        </a>
      </header>
      <main>
        <h1>
          {PITCHES[view][0]} <span>{PITCHES[view][1]}</span>
        </h1>
        <KeyForm />
        <Content />
      </main>
      <footer>
        Free-style Gomoku on 15×15. The API calls Teal <code>black</code> and Magenta{' '}
        <code>white</code>. On a board, the arrow keys move and Enter plays.
      </footer>
      <StonePaint />
    </>
  )
}

render(<Page />, document.body)

// A failure here needs no message: the views' own requests meet it too.
fetch('/health')
  .then((response) => response.json())
  .then(({ keyRequired }) => {
    if (keyRequired && !apiKey.value) keyWanted.value = true
  })
  .catch(() => {})
