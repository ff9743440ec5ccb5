import { InputError } from "@/lib/errors";
import { RECORD_FORMAT } from "../record";
import type { Fault } from "./fault";

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"\s*:?|[{}]/g;

/** Refuses a file that doesn't claim to be a record. Whether it is a sound one comes later. */
export function parseRecord(text: string): Record<string, unknown> {
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = `This is not a record: it is not complete JSON. ${(error as Error).message}`;
    throw new InputError("not-a-record", cause);
  }
  if (value?.format === RECORD_FORMAT) return value;
  throw new InputError(
    "not-a-record",
    `This is not a record: its format is not "${RECORD_FORMAT}".`,
  );
}

/** With a key given twice, a person would read the first value and a program check the second. */
export function checkRepeatedKeys(text: string): Fault[] {
  const open: Set<string>[] = [];
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (token.endsWith(":")) {
      const key: string = JSON.parse(token.slice(0, -1));
      const keys = open[open.length - 1];
      if (keys.has(key)) {
        return [{ path: key, message: `This field is given twice, at character ${index + 1}.` }];
      }
      keys.add(key);
    }
  }
  return [];
}
