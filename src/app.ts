// The app, warmed up: the entry for this Worker and for any that mounts it.
import { warmUpEngine } from '#engine'
import { warmUpChat } from './chat/warm-up.ts'
import { warmUpApp } from './http/warm-up.ts'
import { warmUpPictures } from './render/warm-up.ts'

export { app } from './http/app.ts'
export type { Env } from './http/settings.ts'

warmUpEngine()
warmUpPictures()
await warmUpApp()
await warmUpChat()
