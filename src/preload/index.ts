import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS } from '@/ipc/contract'

contextBridge.exposeInMainWorld(
  'desktop',
  Object.fromEntries(
    CHANNELS.map((channel) => [channel, (...args: unknown[]) => ipcRenderer.invoke(channel, ...args)]),
  ),
)
contextBridge.exposeInMainWorld('injectedSeed', process.env.OYUN_SANDIGI_SEED)
