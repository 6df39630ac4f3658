// `npm run bench` runs every suite; `npm run bench -- mines` runs those whose file names start with "mines".
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { isHeadless, runWithDisplay } from '../scripts/display'
import { formatNumber, runSeed } from './measure'

const requestedPrefixes = process.argv.slice(2)
const suiteFiles = readdirSync('bench/suites').filter(
  (file) => requestedPrefixes.length === 0 || requestedPrefixes.some((prefix) => file.startsWith(prefix)),
)

async function main() {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}, SEED=${runSeed}`)
  for (const file of suiteFiles) {
    console.log(
      `\n## ${file.replace('.ts', '')}\n\n| what | measured | baseline | target | |\n|---|---|---|---|---|`,
    )
    const startTime = performance.now()
    const { runSuite } = await import(`./suites/${file}`)
    for await (const { label, measured, baseline = '', target = '', isMet } of runSuite()) {
      console.log(
        `| ${label} | ${measured} | ${baseline} | ${target} | ${isMet === undefined ? '' : isMet ? 'met' : 'MISSED'} |`,
      )
    }
    console.log(`\nThe suite took ${formatNumber((performance.now() - startTime) / 1000)} s.`)
  }
}

if (isHeadless) runWithDisplay([...process.execArgv, ...process.argv.slice(1)])
else void main()
