// npm run setup:<discord|slack|telegram> -- https://<your Worker>
import { register } from './register.ts'

const [platform = '', url = ''] = process.argv.slice(2)
try {
  console.log(await register(platform, url, process.env))
} catch (error) {
  console.error(`setup: ${(error as Error).message}`)
  process.exitCode = 1
}
