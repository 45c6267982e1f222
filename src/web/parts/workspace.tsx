import type { ComponentChildren } from 'preact'
import { LastRequest } from './last-request.tsx'

/** A view's layout: the board, and beside or below it the view's cards and the last request. */
export const Workspace = (props: { board: ComponentChildren; children: ComponentChildren }) => (
  <div class="workspace">
    <div class="table">{props.board}</div>
    <div class="panel">
      {props.children}
      <LastRequest />
    </div>
  </div>
)
