import { render } from 'preact'
import { useEffect } from 'preact/hooks'
import { retry } from './api/ask.ts'
import { readDeployment } from './api/server.ts'
import { StonePaint } from './board/drawing.tsx'
import { loadEngine } from './engine/engine.ts'
import { loadFiles } from './files/load.ts'
import { guardDoubleTaps, guardFocus } from './guards.ts'
import { LinkGuard } from './parts/link-guard.tsx'
import { Remark } from './parts/remark.tsx'
import { currentView, lastAddressOf, linkTo, VIEWS, type View, visit } from './state/address.ts'
import { Learn } from './views/learn/learn.tsx'
import { Play } from './views/play/play.tsx'
import { Puzzles } from './views/puzzles/puzzles.tsx'
import { Review } from './views/review/review.tsx'
import { Study } from './views/study/study.tsx'
import { titleOf } from './words.ts'

const CONTENT = { play: Play, study: Study, review: Review, puzzles: Puzzles, learn: Learn }

const PITCHES: Record<View, [headline: string, rest: string]> = {
  play: ['Five in a row.', 'Every reply here is one call that you can make yourself.'],
  study: ['See what the engine sees.', 'Set up a position, try moves, and prove a win.'],
  review: ['Learn from any game.', 'A grade and a reason for every move.'],
  puzzles: ['Practise one idea at a time.', 'Any move that works is accepted.'],
  learn: ['How to play.', 'The rules, and the shapes that decide games.'],
}

/** A view opens where it was left, even in what a link does not hold. */
function Tab({ view }: { view: View }) {
  const last = lastAddressOf(view)
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    if (view !== currentView.value) visit(last)
  }
  return (
    <a href={linkTo(last)} aria-current={view === currentView.value && 'page'} onClick={onClick}>
      {titleOf(view)}
    </a>
  )
}

function Page() {
  const view = currentView.value
  const Content = CONTENT[view]
  useEffect(() => {
    document.title = `${titleOf(view)} · gomoku-api`
    scrollTo(0, 0)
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
            <Tab key={each} view={each} />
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
        <LinkGuard key={view}>
          <Content />
        </LinkGuard>
      </main>
      <footer>
        On a board, the arrow keys move and Enter plays. <a href="/docs">The API</a> calls Teal{' '}
        <code>black</code> and Magenta <code>white</code>.
      </footer>
      <Remark />
      <StonePaint />
    </>
  )
}

render(<Page />, document.body)
document.querySelector('#not-started')?.remove()
guardDoubleTaps()
guardFocus()
addEventListener('online', retry)

// A frame's callback runs before its paint, and a timer set there after it.
requestAnimationFrame(() =>
  setTimeout(() => Promise.all([readDeployment(), loadFiles(), loadEngine()])),
)
