import { apiKey, keyWanted } from '../api/request.ts'

function saveKey(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
  event.preventDefault()
  apiKey.value = String(new FormData(event.currentTarget).get('key')).trim()
  keyWanted.value = false
}

/** Asks for a key while the deployment wants one. Requests that failed then go again. */
export const KeyForm = () =>
  keyWanted.value ? (
    <form class="card key-form" onSubmit={saveKey}>
      <label for="key">
        <b>{apiKey.value ? 'That key was not accepted.' : 'This server needs an API key.'}</b> It is
        kept in this tab only.
      </label>
      <input id="key" name="key" type="password" required pattern="\s*[!-~]+\s*" />
      <button type="submit" class="button primary">
        Use key
      </button>
    </form>
  ) : null
