import { clearProgress, printable } from "./output";

const ITEMS_AT_A_TIME = 1000;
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

/** An object's own lists come in slices, so that a large result is never held as one text. */
function* jsonPieces(value: object): Generator<string> {
  const isLong = (field: unknown): field is unknown[] =>
    Array.isArray(field) && field.length > ITEMS_AT_A_TIME;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (Array.isArray(value) || !fields.some(([, field]) => isLong(field)))
    return yield JSON.stringify(value);
  for (const [index, [key, field]] of fields.entries()) {
    yield `${index === 0 ? "{" : ","}${JSON.stringify(key)}:`;
    if (!isLong(field)) yield JSON.stringify(field);
    else {
      for (let at = 0; at < field.length; at += ITEMS_AT_A_TIME)
        yield (
          (at === 0 ? "[" : ",") +
          JSON.stringify(field.slice(at, at + ITEMS_AT_A_TIME)).slice(1, -1)
        );
      yield "]";
    }
  }
  yield "}";
}
