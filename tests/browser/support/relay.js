// Mosquitto on loopback, by way of `./x relay`, and tables that meet on it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

const X = fileURLToPath(new URL("../../../x", import.meta.url));

/** A port where nothing listens. */
export async function idlePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export const idleAddress = async () => `ws://127.0.0.1:${await idlePort()}/`;

export async function startRelay() {
  let broker;
  const relay = {
    url: await idleAddress(),
    start: () =>
      new Promise((resolve, reject) => {
        let said = "";
        broker = spawn(X, ["relay", new URL(relay.url).port]);
        broker.stderr.on("data", (text) => / running/.test((said += text)) && resolve());
        broker.on("exit", () => reject(new Error(`The relay stopped: ${said}`)));
      }),
    async stop() {
      if (broker.kill()) await once(broker, "exit");
    },
  };
  await relay.start();
  return relay;
}

/** Opens a table as `name`, and gives its link. */
export async function openTable(page, game, name = "Ann") {
  await page.goto(`#/${game}`);
  await page.getByTestId("open-table").click();
  return nameHost(page, name);
}

/** Answers the question before a host's first lobby, and gives the table's link. */
export async function nameHost(page, name = "Ann") {
  await page.getByLabel("Your name").fill(name);
  await page.getByTestId("name-host").click();
  return page.getByTestId("link").inputValue();
}

/** Waits for the test id `next`. */
export async function join(page, link, name, next = "members") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByTestId("join").click();
  await page.getByTestId(next).waitFor();
}
