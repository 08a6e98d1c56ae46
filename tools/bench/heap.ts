import { once } from 'node:events';

/** What an isolate holds once its garbage is collected, asked through its DevTools socket. */
export async function liveHeapMb(inspector: URL): Promise<number> {
  const socket = new WebSocket(inspector);
  await once(socket, 'open');
  const call = (id: number, method: string): Promise<{ usedSize: number }> =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const reply = JSON.parse(String(data)) as { id?: number; result: { usedSize: number } };
        if (reply.id === id) resolve(reply.result);
      };
      socket.send(JSON.stringify({ id, method }));
    });
  // A snapshot collects the garbage first. workerd never answers `collectGarbage` itself.
  await call(1, 'HeapProfiler.takeHeapSnapshot');
  const { usedSize } = await call(2, 'Runtime.getHeapUsage');
  socket.close();
  return usedSize / 2 ** 20;
}
