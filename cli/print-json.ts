import { jsonPieces } from "@/lib/json-pieces";
import { clearProgress, printable } from "./output";

const CHARACTERS_AT_A_TIME = 65_536;

/** One object on one line. The escapes are JSON's own, so its value is unchanged. */
export function printJson(value: object): void {
  clearProgress();
  let pending = "";
  for (const piece of jsonPieces(value)) {
    pending += printable(piece);
    if (pending.length < CHARACTERS_AT_A_TIME) continue;
    process.stdout.write(pending);
    pending = "";
  }
  process.stdout.write(`${pending}\n`);
}
