// The reference at /docs: Scalar, with everything that would call another host turned off.
import type { createApiReference } from '@scalar/api-reference'

declare const Scalar: { createApiReference: typeof createApiReference }

Scalar.createApiReference('#reference', {
  url: '/openapi.json',
  withDefaultFonts: false,
  telemetry: false,
  agent: { disabled: true },
  mcp: { disabled: true },
  hideClientButton: true,
  showDeveloperTools: 'never',
  orderSchemaPropertiesBy: 'preserve',
})
