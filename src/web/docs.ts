// The reference at /docs: Scalar, with everything that would call another host turned off.
import type { createApiReference } from '@scalar/api-reference'

declare const Scalar: { createApiReference: typeof createApiReference }

/** Scalar takes a media type that it does not know to be binary. */
const SGF_AS_TEXT = {
  mimeTypes: ['application/x-go-sgf'],
  decode: (bytes: ArrayBuffer) => new TextDecoder().decode(bytes),
  language: 'plaintext',
}

Scalar.createApiReference('#reference', {
  url: '/openapi.json',
  withDefaultFonts: false,
  telemetry: false,
  agent: { disabled: true },
  mcp: { disabled: true },
  hideOpenInAiLinks: true,
  hideClientButton: true,
  showDeveloperTools: 'never',
  orderSchemaPropertiesBy: 'preserve',
  plugins: [
    () => ({ name: 'sgf', extensions: [], apiClientPlugins: [{ responseBody: [SGF_AS_TEXT] }] }),
  ],
})
document.querySelector('#not-started')?.remove()
