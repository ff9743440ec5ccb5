/** Control characters, and the marks that reverse the direction of the text after them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const ITEMS_AT_A_TIME = 1000;
const CHARACTERS_AT_A_TIME = 65_536;

let progressIsShown = false;

/** Writes such characters as escapes, so that a name can't steer the terminal or forge a line. */
function printable(text: string): string {
  return text.replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line of the result, on standard output. */
export function printLine(line: string = ""): void {
  clearProgress();
  process.stdout.write(`${printable(line)}\n`);
}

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

/** One line on standard error. */
export function printMessage(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

/** On a terminal each report replaces the one before, and the next output erases it. */
export function printProgress(message: string): void {
  if (!process.stderr.isTTY) return printMessage(message);
  clearProgress();
  process.stderr.write(printable(message).slice(0, (process.stderr.columns || 80) - 1));
  progressIsShown = true;
}

function clearProgress(): void {
  if (progressIsShown) process.stderr.write("\r\u001b[K");
  progressIsShown = false;
}

export interface Column<Row> {
  heading: string;
  cell(row: Row): string;
  align?: "left" | "right";
}

export function printTable<Row>(
  columns: Column<Row>[],
  rows: Row[],
  print: (line: string) => void = printLine,
): void {
  const padded = columns.map(({ heading, cell, align }) => {
    const cells = [heading, ...rows.map(cell)].map(printable);
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells
      .toSpliced(1, 0, "-".repeat(width))
      .map((text) => (align === "right" ? text.padStart(width) : text.padEnd(width)));
  });
  for (let line = 0; line < rows.length + 2; line++) {
    const cells = padded.map((column) => column[line]);
    print(cells.join("  ").trimEnd());
  }
}
