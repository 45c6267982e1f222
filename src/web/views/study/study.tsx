import { useEffect, useMemo, useState } from 'preact/hooks'
import { Board } from '../../board/board.tsx'
import type { Mark } from '../../board/scene.ts'
import type { Saved } from '../../files/files.ts'
import { after, inTurn, judge } from '../../game.ts'
import { Button, Stepper } from '../../parts/controls.tsx'
import { offerRecord, RecordForm } from '../../parts/record-form.tsx'
import { remark } from '../../parts/remark.tsx'
import { ShapeList } from '../../parts/shape-list.tsx'
import { Trouble } from '../../parts/trouble.tsx'
import { Workspace } from '../../parts/workspace.tsx'
import { gameOf, type Standing, standingOf } from '../../standing.ts'
import { address } from '../../state/address.ts'
import { readVariant } from '../../state/game-fields.ts'
import { describeVariant } from '../../words.ts'
import { AnalysisCard, overlayOf } from './analysis.tsx'
import { PositionCard, ToolChoice, tool } from './editor.tsx'
import { MovesCard } from './moves.tsx'
import { goTo, readSheet, replace, setStone } from './sheet.ts'
import { treeOf } from './tree.ts'
import { useAnalysis } from './use-analysis.ts'
import { useWalk, type Walk } from './use-walk.ts'
import { WalkCard } from './walk.tsx'

/** A board to edit and to try moves on, with the engine's view of each position. */
export function Study() {
  const [isPasting, setPasting] = useState(false)
  useEffect(() => {
    const onPaste = ({ clipboardData, target }: ClipboardEvent) => {
      const text = clipboardData?.getData('text')
      if (!text || (target instanceof Element && target.closest('form'))) return
      offerRecord(text)
      setPasting(true)
    }
    document.addEventListener('paste', onPaste)
    return () => document.removeEventListener('paste', onPaste)
  }, [])
  if (!isPasting) return <Editor onPaste={() => setPasting(true)} />

  function open({ position, toTree }: Saved) {
    const { lines, isWhole } = toTree()
    const [before, opened] = [readVariant(address.value), position].map(describeVariant)
    if (opened !== before) remark(`It has opened as ${opened}.`)
    replace(gameOf(position), treeOf(lines))
    if (!isWhole) remark('Some variations were left out: too many, or not plain lines of play.')
    setPasting(false)
  }
  const form = (
    <RecordForm action="Open" onRead={open}>
      <Button onClick={() => setPasting(false)}>Cancel</Button>
    </RecordForm>
  )
  return (
    <Workspace board={form}>
      <section class="card">
        <h2>Bring a position</h2>
        <p class="quiet">
          A saved game, a list of moves or a diagram from a book will do. The variations of an SGF
          file come with it.
        </p>
      </section>
    </Workspace>
  )
}

function Editor({ onPaste }: { onPaste(): void }) {
  const sheet = useMemo(() => readSheet(address.value), [address.value])
  const { game, line } = sheet
  const standing = standingOf(judge(game))
  const { walk, close, ...proving } = useWalk(game)
  const { solving } = proving
  const analysis = useAnalysis(!standing.isOver && game, solving.isWaiting || walk !== undefined)
  const reached = walk ? standingOf(judge(after(game, ...walk.shown))) : standing
  const play = (...points: string[]) => {
    close()
    goTo(sheet, [...game.moves, ...points])
  }
  const editing = tool.value === 'moves' ? undefined : tool.value

  const board = walk ? (
    <Board {...walkingBoard(standing, reached, walk, play)} />
  ) : (
    <Board
      scene={{ ...standing, ...overlayOf(analysis.answer) }}
      turn={editing ?? (!standing.isOver && standing.toMove)}
      isEditing={editing !== undefined}
      onPlay={(point) =>
        editing ? setStone(game, point, editing === 'eraser' ? undefined : editing) : play(point)
      }
    />
  )
  const bar = walk ? (
    <Stepper noun="Step" at={walk.shown.length} length={walk.line.length} onStep={walk.stepTo} />
  ) : (
    <>
      <ToolChoice />
      <Stepper
        noun="Move"
        at={game.moves.length}
        length={line.length}
        onStep={(at) => goTo(sheet, line.slice(0, at))}
      />
    </>
  )
  return (
    <Workspace board={board} bar={bar}>
      <Trouble asked={[analysis, solving]} />
      {walk ? (
        <WalkCard
          walk={walk}
          player={standing.toMove}
          isBusy={solving.isWaiting}
          isOver={reached.isOver}
          onClose={close}
          onKeep={() => play(...walk.shown)}
        />
      ) : (
        <AnalysisCard standing={standing} analysis={analysis} {...proving} />
      )}
      <MovesCard sheet={sheet} />
      <PositionCard sheet={sheet} onPaste={onPaste} />
      <section class="card" aria-label="Threats and forks">
        <h3>Threats and forks</h3>
        {analysis.answer && <ShapeList {...analysis.answer} />}
      </section>
    </Workspace>
  )
}

/** In a proof a press tries that defence. In an expected line it branches off from there. */
function walkingBoard(
  start: Standing,
  reached: Standing,
  walk: Walk,
  play: (...points: string[]) => void,
): Parameters<typeof Board>[0] {
  const { shown, isProof, defences } = walk
  const { forbidden, winningLine, isOver, toMove } = reached
  const marks = defences.map((point): Mark => ({ point, tone: 'hint', meaning: 'a defence' }))
  return {
    scene: { ...start, preview: inTurn(shown, start.toMove), forbidden, winningLine, marks },
    turn: !isOver && (!isProof || defences.length > 0) && toMove,
    onPlay(point) {
      if (shown.includes(point)) return
      if (isProof) walk.defend(point)
      else play(...shown, point)
    },
  }
}
