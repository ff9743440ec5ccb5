/** Where in a user's file a fault lies. Rows and columns count from 1, as a spreadsheet shows them. */
export interface Place {
  file?: string;
  sheet?: string;
  row?: number;
  column?: number;
}

/** One way to settle an ambiguous file. */
export interface Choice {
  label: string;
  /** The command-line option that gives this answer. */
  flag: string;
  /** All the reading options to try next, earlier answers included. */
  options: object;
}

interface InputErrorDetails {
  place?: Place;
  choices?: Choice[];
}

/** Input that is refused. Its message is written for the user and is safe to show them. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: string;
  readonly place?: Place;
  readonly choices?: Choice[];

  constructor(code: string, cause: string, { place, choices }: InputErrorDetails = {}) {
    const where = place ? describePlace(place) : "";
    super(where ? `${where}: ${cause}` : cause);
    this.code = code;
    this.place = place;
    this.choices = choices;
  }
}

/** Goes by name, because each bundle has its own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

function describePlace({ file, sheet, row, column }: Place): string {
  const parts = [
    file,
    sheet && `sheet "${sheet}"`,
    row && `row ${row}`,
    column && `column ${column}`,
  ];
  return parts.filter(Boolean).join(", ");
}
