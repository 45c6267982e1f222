/** A mistake in the command line itself, rather than in a game. The command exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}
