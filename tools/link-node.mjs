// The toolchain needs a newer Node than the built package does. npm scripts prefer
// node_modules/.bin/node to the system's, so one link there serves every script.
import { spawnSync } from 'node:child_process'
import { rmSync, symlinkSync } from 'node:fs'
import { resolve } from 'node:path'

const [major, minor] = process.versions.node.split('.').map(Number)
const isNewEnough = major >= 24 || (major === 22 && minor >= 19)

// A git install prepares the package twice: inside its clone, where npm's fetcher leaves its
// mark in the environment, and again from the project that installs it.
const isBeingInstalled =
  '_PACOTE_NO_PREPARE_' in process.env ||
  (process.env.npm_config_local_prefix ?? process.cwd()) !== process.cwd()

if (!isNewEnough && !isBeingInstalled) {
  const prefix = resolve('node_modules/.cache/node')
  const create = ['create', '--yes', '--quiet', '-p', prefix, '-c', 'conda-forge', 'nodejs=24']
  if (spawnSync('micromamba', create, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0) {
    rmSync('node_modules/.bin/node', { force: true })
    symlinkSync(resolve(prefix, 'bin/node'), 'node_modules/.bin/node')
  } else {
    console.error(`Working on gomoku-api needs Node 24 (or 22.19); this is ${process.version}.`)
  }
}
