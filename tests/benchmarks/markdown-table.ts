/** Prints a table's headings, and returns a function that prints each row as it is measured. */
export function markdownTable(...headings: string[]): (...cells: (string | number)[]) => void {
  const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => "---"));
  return printRow;
}
