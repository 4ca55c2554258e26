// A proxy in front of a relay. Like a free broker, it drops what a client sends beyond a rate.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The length of the client's WebSocket frame that `bytes` start with, once all of it has come. */
function frameLength(bytes) {
  const short = bytes[1] & 127;
  const head = short === 126 ? 8 : 6;
  if (bytes.length < head) return 0;
  const length = head + (short === 126 ? bytes.readUInt16BE(2) : short);
  return length <= bytes.length ? length : 0;
}

/** The page puts each packet in a frame of its own, of under 64 KB. */
export async function startThrottle(relayUrl, packetsPerSecond) {
  const throttle = { dropped: 0, peak: 0 };
  const server = createServer({ noDelay: true }, (client) => {
    const relay = connect({ port: new URL(relayUrl).port, host: "127.0.0.1", noDelay: true });
    let [pending, offered, taken] = [Buffer.alloc(0), [], []];
    client.on("data", (bytes) => {
      if (relay.bytesRead === 0) return relay.write(bytes);
      pending = Buffer.concat([pending, bytes]);
      for (let length; (length = frameLength(pending)); pending = pending.subarray(length)) {
        const now = performance.now();
        [offered, taken] = [[...offered, now], taken].map((it) =>
          it.filter((at) => at > now - 1000),
        );
        throttle.peak = Math.max(throttle.peak, offered.length);
        if (taken.length >= packetsPerSecond) throttle.dropped++;
        else if (taken.push(now)) relay.write(pending.subarray(0, length));
      }
    });
    relay.pipe(client);
    client.on("error", () => {}).on("close", () => relay.destroy());
    relay.on("error", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `ws://127.0.0.1:${server.address().port}/`;
  return Object.assign(throttle, { url, stop: () => server.close() });
}
