// Launches the app and an empty Electron window of the same size alternately, and reports medians. A launch
// lasts from process start to the frame after the home screen's cards (or the empty page) appear. Memory is
// the sum of all processes' working sets once they are idle; idle CPU is the renderer thread's time over the
// next `IDLE_SECONDS`. Each CLI command is timed until it exits, alternating with `node -e 0`.
import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp, createAppDirectory } from '../../e2e/support/app'
import { createUpperLimitRow, measureWallMs, formatNumber, computeMedian } from '../measure'

const LAUNCH_COUNT = 5
const COMMAND_RUN_COUNT = 15
const IDLE_SECONDS = 2
const COMMANDS = ['--help', 'mines solve', 'battleship solve', 'gold solve', 'numbers solve', 'word solve']

const EMPTY_MAIN_SOURCE = `const { app, BrowserWindow, Menu } = require('electron')
Menu.setApplicationMenu(null)
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 720 })
  window.maximize()
  window.loadFile('index.html')
})`

function createEmptyApp() {
  const directory = createAppDirectory()
  writeFileSync(
    join(directory, 'package.json'),
    JSON.stringify({ name: 'empty', version: '1.0.0', main: 'main.js' }),
  )
  writeFileSync(join(directory, 'main.js'), EMPTY_MAIN_SOURCE)
  writeFileSync(join(directory, 'index.html'), '<p data-game>Empty</p>')
  return directory
}

async function getFirstFrameTime() {
  do await new Promise(requestAnimationFrame)
  while (!document.querySelector('[data-game]'))
  await new Promise((resolve) => setTimeout(resolve))
  return Date.now()
}

async function measureLaunchMs(directory) {
  const startTime = Date.now()
  const app = await launchApp(directory)
  const page = await app.firstWindow()
  await page.waitForLoadState('domcontentloaded')
  const firstFrameTime = await page.evaluate(getFirstFrameTime)
  await app.close()
  return firstFrameTime - startTime
}

async function measureIdleUsage(directory) {
  const app = await launchApp(directory)
  const page = await app.firstWindow()
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const getThreadSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value
  await sleep(3000)
  const startSeconds = await getThreadSeconds()
  await sleep(IDLE_SECONDS * 1000)
  const cpuPercent = (100 * ((await getThreadSeconds()) - startSeconds)) / IDLE_SECONDS
  const processes = await app.evaluate(({ app }) => app.getAppMetrics())
  await app.close()
  return {
    cpuPercent,
    megabytes: processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024,
  }
}

async function measureInterleavedMedians(runCount, subjects, measureSubject) {
  const times = subjects.map(() => [])
  for (let run = 0; run < runCount; run++)
    for (const [index, subject] of subjects.entries()) times[index].push(await measureSubject(subject))
  return times.map(computeMedian)
}

function runNode(args) {
  const { status, stderr } = spawnSync(process.execPath, args, { input: '' })
  if (status !== 0) throw new Error(String(stderr))
}

export async function* runSuite() {
  const commands = [['-e', '0'], ...COMMANDS.map((command) => ['out/cli/index.js', ...command.split(' ')])]
  const [nodeMs, ...commandMs] = await measureInterleavedMedians(COMMAND_RUN_COUNT, commands, (args) =>
    measureWallMs(() => runNode(args)),
  )
  for (const [index, command] of COMMANDS.entries())
    yield {
      ...createUpperLimitRow(`\`${command}\`, beyond Node's start`, commandMs[index] - nodeMs, 50, 'ms'),
      baseline: `${formatNumber(nodeMs)} ms`,
    }

  const directories = [createAppDirectory(), createEmptyApp()]
  const [homeMs, emptyMs] = await measureInterleavedMedians(LAUNCH_COUNT, directories, measureLaunchMs)
  yield {
    ...createUpperLimitRow('Launch to a usable home screen', homeMs / emptyMs, 1.5, '×'),
    baseline: `${formatNumber(emptyMs)} ms`,
  }
  const [homeUsage, emptyUsage] = [
    await measureIdleUsage(directories[0]),
    await measureIdleUsage(directories[1]),
  ]
  yield {
    ...createUpperLimitRow('Idle memory', homeUsage.megabytes / emptyUsage.megabytes, 1.15, '×'),
    baseline: `${formatNumber(emptyUsage.megabytes)} MB`,
  }
  yield {
    ...createUpperLimitRow('Idle CPU', homeUsage.cpuPercent, 0.1, '%'),
    baseline: `${formatNumber(emptyUsage.cpuPercent)} %`,
  }
  for (const directory of directories) rmSync(directory, { recursive: true, force: true, maxRetries: 5 })
}
