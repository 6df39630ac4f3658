// Preloaded into a measured process. On exit, writes its CPU time and peak memory to file descriptor 3.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())))
}
