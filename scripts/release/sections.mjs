// Adds and removes a wasm file's custom sections, which carry no code.
import { expect } from "./files.mjs";

const [CUSTOM, HEADER_LENGTH] = [0, 8];

/** The bytes after their length, which is written seven bits at a time. @type {(bytes: Buffer) => Buffer} */
function sized(bytes) {
  const digits = [0, 7, 14, 21].map(
    (shift) => ((bytes.length >> shift) & 127) | (shift < 21 ? 128 : 0),
  );
  return Buffer.concat([Buffer.from(digits), bytes]);
}

/** A section to append to a wasm file. @type {(name: string, text: string) => Buffer} */
export function customSection(name, text) {
  const content = Buffer.concat([sized(Buffer.from(name)), Buffer.from(text)]);
  return Buffer.concat([Buffer.of(CUSTOM), sized(content)]);
}

/** @type {(wasm: Buffer) => Buffer} */
export function withoutCustomSections(wasm) {
  const kept = [wasm.subarray(0, HEADER_LENGTH)];
  let end = HEADER_LENGTH;
  while (end < wasm.length) {
    const start = end++;
    let length = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = wasm[end++];
      length += (byte & 127) << shift;
    }
    end += length;
    if (wasm[start] !== CUSTOM) kept.push(wasm.subarray(start, end));
  }
  expect(end === wasm.length, "a wasm file to end with a whole section");
  return Buffer.concat(kept);
}
