// Runs worker.ts on workerd, with the Wrangler of the checkout that the argument names.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { analyze } from 'gomoku-api'

const wrangler = createRequire(`${process.argv[2]}/`)('wrangler')
const worker = await wrangler.unstable_startWorker({
  config: 'wrangler.toml',
  dev: { server: { hostname: '127.0.0.1', port: 0 }, inspector: false, watch: false },
})
try {
  assert.equal(await (await worker.fetch('http://localhost/')).text(), 'white')
  const response = await worker.fetch('http://localhost/gomoku/v1/analyze?moves=h8i9&budgetMs=10')
  assert.deepEqual(await response.json(), await analyze({ moves: 'h8i9', budgetMs: 10 }))
} finally {
  await worker.dispose()
}
