import type { IpcApi } from '@/ipc/contract'

declare global {
  /** The value of the environment variable `OYUN_SANDIGI_SEED`, which end-to-end tests set. */
  var injectedSeed: string | undefined

  interface Window {
    readonly desktop: IpcApi
  }
}
