// Builds the Gomocup engine as a folder that runs where there is no Node: build/brain. Its program
// is a copy of the Node that runs this script, made to start the engine, so run it on the system that
// the engine is for. Gomocup and Yixin-Board on Windows take nothing but an .exe.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'

const FOLDER = 'build/brain'
const PROGRAM = `${FOLDER}/pbrain-gomoku-api${process.platform === 'win32' ? '.exe' : ''}`
const [MAIN, CONFIG] = ['cjs', 'json'].map((type) => `build/brain.${type}`)

if (process.platform === 'darwin') {
  console.error('This needs Windows or Linux.')
  process.exit(1)
}

rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER)
for (const part of ['cli', 'lib', 'engine', 'package.json', 'licences.txt']) {
  cpSync(`dist/${part}`, `${FOLDER}/gomoku-api/${part}`, { recursive: true })
}
cpSync('LICENSE', `${FOLDER}/gomoku-api/LICENSE`)

writeFileSync(
  MAIN,
  "require('node:module').createRequire(process.execPath)('./gomoku-api/cli/pbrain.js')",
)
// A manager reads standard error as the engine's answers, so Node must print no warning there.
const quiet = { disableExperimentalSEAWarning: true, execArgv: ['--no-warnings'] }
writeFileSync(CONFIG, JSON.stringify({ main: MAIN, output: PROGRAM, ...quiet }))
execFileSync(process.execPath, ['--build-sea', CONFIG], { stdio: 'inherit' })
