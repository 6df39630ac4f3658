import { expose } from 'comlink'

/** Returns a `startThread` function that exposes `api` over a real `MessageChannel` on the current thread. */
export const createLocalThreadFactory = (api) => () => {
  const { port1, port2 } = new MessageChannel()
  expose(api, port1)
  return { endpoint: port2, failure: new Promise(() => {}), stop: () => port2.close() }
}
