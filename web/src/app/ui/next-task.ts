const waiting: (() => void)[] = [];
/** Made on first use: the server loads this file too, and has no use for one. */
let channel: MessageChannel | undefined;

/** Lets input and rendering have their turn. A timer would add 4 ms each time, and a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = (channel ??= new MessageChannel());
  port1.onmessage ??= () => waiting.shift()?.();
  return new Promise((resolve) => {
    waiting.push(resolve);
    port2.postMessage(undefined);
  });
}
