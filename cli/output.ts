/** Control characters, and the marks that reverse the direction of the text after them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

let progressIsShown = false;

/** Writes such characters as escapes, so that a name can't steer the terminal or forge a line. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line of the result, on standard output. */
export function printLine(line: string = ""): void {
  clearProgress();
  process.stdout.write(`${printable(line)}\n`);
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

export function clearProgress(): void {
  if (progressIsShown) process.stderr.write("\r\u001b[K");
  progressIsShown = false;
}
