// The address holds the page's state, as in `#view=study&moves=h8i9`. Links are kept and shared, so
// a name here keeps its meaning in every release.
import { signal } from '@preact/signals'

export const VIEWS = ['play', 'study', 'review', 'puzzles', 'learn'] as const
export type View = (typeof VIEWS)[number]

type Name =
  | ('moves' | 'first' | 'board' | 'record' | 'game' | 'rule' | 'at')
  | ('level' | 'side' | 'seed')
  | ('puzzle' | 'theme' | 'difficulty' | 'offset')

export type Address = { view: View } & { [Field in Name]?: string }

function readAddress(hash: string): Address {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)))
  return { ...fields, view: VIEWS.find((view) => view === fields.view) ?? 'play' }
}

/** @example linkTo({ view: 'study', moves: 'h8' }) // '#view=study&moves=h8' */
export function linkTo({ view, ...fields }: Address): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return `#${new URLSearchParams([['view', view], ...given])}`
}

export const address = signal(readAddress(location.hash))
addEventListener('hashchange', () => {
  address.value = readAddress(location.hash)
})

/** Changes some fields of the address in place. `undefined` removes one. */
export function update(fields: Partial<Address>): void {
  address.value = { ...address.value, ...fields }
  history.replaceState(null, '', linkTo(address.value))
}

/** Goes to another address, which the browser's Back button undoes. */
export function visit(next: Address): void {
  address.value = next
  history.pushState(null, '', linkTo(next))
}

address.subscribe((current) => sessionStorage.setItem(current.view, linkTo(current)))

/** Where a view stood when it was left, in this tab. */
export const lastAddressOf = (view: View): Address =>
  readAddress(sessionStorage.getItem(view) ?? linkTo({ view }))

/** A number in the address, held between 0 and `max`; `max` if there is none. */
export const readCount = (text: string | undefined, max: number): number =>
  /^\d+$/.test(text ?? '') ? Math.min(Number(text), max) : max
