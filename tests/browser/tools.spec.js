// `./x` and its tools, with stand-ins for the programs that it calls.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs `script` with a tools folder of its own, and each of `standIns` first on the path. */
function run(script, standIns) {
  const [bin, tools] = ["bin", "tools"].map((name) => test.info().outputPath(name));
  mkdirSync(bin, { recursive: true });
  for (const [name, body] of Object.entries(standIns))
    writeFileSync(`${bin}/${name}`, `#!/usr/bin/env bash\n${body}\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, TELL_TIME_TOOLS: tools };
  return execFileSync("bash", ["-euc", script], {
    cwd: ROOT,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

test("the relay's configuration is a plain file, as Mosquitto 2.0.12 demands", () => {
  const mosquitto = '[[ -f "$2" ]] && grep "^listener" "$2"';
  expect(run("./x relay 9123", { mosquitto })).toContain("listener 9123 127.0.0.1");
});

const WITHOUT_TRUNK = {
  trunk: "exit 1",
  micromamba: "exit 1",
  rustc: "echo x86_64-unknown-linux-gnu",
  cargo: 'echo "compiling with $CFLAGS"',
};
const NEED_TRUNK =
  "source scripts/tools.sh; need_rust() { :; }; need_bindgen() { :; }; need_release_tools() { :; }; need_site_tools";

test("Trunk comes from its makers, and is compiled only if that fails", () => {
  const curl = `cd "$(mktemp -d)"; printf '#!/bin/sh\\necho %s' "\${@: -1}" >trunk; chmod +x trunk
    tar czf "\${@: -2:1}" trunk`;
  expect(run(`${NEED_TRUNK}; trunk`, { ...WITHOUT_TRUNK, curl })).toMatch(
    /^https:.*\/trunk-x86_64-unknown-linux-gnu\.tar\.gz\n$/,
  );
  const fresh = `rm -r "$TELL_TIME_TOOLS"; ${NEED_TRUNK}`;
  expect(run(fresh, { ...WITHOUT_TRUNK, curl: "exit 6" })).toMatch(/^compiling with .*AVX512/);
});

test("the tests stop at once if Firefox cannot be had, and Homebrew is tried on a Mac", () => {
  const lacking =
    "source scripts/tools.sh; unset FIREFOX; can_use_apt() { false; }; firefox_path() { [[ -e $TELL_TIME_TOOLS/firefox ]]; }";
  expect(() => run(`${lacking}; check_test_programs`, { uname: "echo Linux" })).toThrow(
    /Firefox is missing/,
  );
  const brew = 'echo "brew $*"; mkdir -p "$TELL_TIME_TOOLS"; touch "$TELL_TIME_TOOLS/firefox"';
  expect(
    run(`${lacking}; check_test_programs; need_firefox`, { uname: "echo Darwin", brew }),
  ).toContain("brew install --cask firefox");
});
