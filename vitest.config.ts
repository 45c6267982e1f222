import { cloudflareTest } from '@cloudflare/vitest-plugin'
import { defineConfig } from 'vitest/config'

// Otherwise the runtime downloads sample `request.cf` data when it starts.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = 'false'

const inWorkerd = ['test/{http,chat,stored}/**/*.test.ts']

export default defineConfig({
  test: {
    // Only a test that hangs waits this out, however slow the machine is.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    silent: 'passed-only',
    // Files share a runtime, so the Worker is loaded and warmed up once.
    isolate: false,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/**/*.test.ts'], exclude: inWorkerd },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: './wrangler.toml', environment: 'paid' },
            miniflare: {
              bindings: { RATE_LIMIT: 'off' },
              // A call that no stand-in catches must not reach a real platform.
              outboundService: () => new Response('The tests have no network.', { status: 403 }),
            },
          }),
        ],
        test: { name: 'workerd', include: inWorkerd },
      },
    ],
  },
})
