import { once } from 'node:events';

/** Lets the event loop run. Not setImmediate, which never fires in a user's test that fakes the timers. */
export async function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await once(port1, 'message');
  port1.close();
}
