// A proxy that stands for a slow mobile connection. Unlike the browser's own throttling, it also slows
// the service worker and the bots' worker, so that they compete with the page as they would on a phone.
import { once } from "node:events";
import { connect, createServer } from "node:net";

const [DELAY_MS, BYTES_PER_MS, PACKET_BYTES] = [150, 200, 1400];

/** Serves the site at `url` at 1.6 Mbit/s, with 150 ms added to each request. */
export async function startSlowLine(url) {
  const queues = new Map();
  const line = { bytes: 0 };
  let sentUntil = 0;
  // The connections take turns, a packet at a time.
  const ticker = setInterval(() => {
    const now = performance.now();
    sentUntil = Math.max(sentUntil, now - 20);
    while (queues.size > 0 && sentUntil < now) {
      const [[client, bytes]] = queues;
      queues.delete(client);
      if (bytes.length > PACKET_BYTES) queues.set(client, bytes.subarray(PACKET_BYTES));
      const packet = bytes.subarray(0, PACKET_BYTES);
      client.write(packet);
      sentUntil += packet.length / BYTES_PER_MS;
      line.bytes += packet.length;
    }
    if (queues.size === 0) sentUntil = now;
  }, 5);
  const target = new URL(url);
  const server = createServer({ noDelay: true }, (client) => {
    const host = connect({ port: target.port, host: target.hostname, noDelay: true });
    client.on("data", (bytes) => setTimeout(() => host.write(bytes), DELAY_MS));
    host.on("data", (bytes) =>
      queues.set(client, Buffer.concat([queues.get(client) ?? Buffer.of(), bytes])),
    );
    host.on("error", () => client.destroy());
    host.on("close", () => queues.has(client) || client.end());
    client.on("error", () => {}).on("close", () => [host.destroy(), queues.delete(client)]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => [clearInterval(ticker), server.close()];
  return Object.assign(line, { url: url.replace(target.port, server.address().port), stop });
}
