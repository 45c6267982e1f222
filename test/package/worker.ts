// A user's Worker, which mounts the app and calls the library too.
import { threats } from 'gomoku-api'
import { app } from 'gomoku-api/app'
import { Hono } from 'hono'

export default new Hono()
  .get('/', async (c) => c.text((await threats({ moves: 'h8' })).position.toMove))
  .route('/gomoku', app)
