import { headingKey } from "@/lib/tables/headings";
import type { OptionField } from "./options";

/**
 * The options as the form shows them: the user's choices, then defaults. A column that the file
 * lacks is dropped, and an option not yet touched takes the columns that go by its usual names.
 */
export function matchColumns(
  fields: OptionField[],
  chosen: Record<string, unknown>,
  headingsOf: (input: string) => string[],
): Record<string, unknown> {
  const valueOf = ({
    key,
    columnOf,
    guesses = [],
    isList,
    default: usual,
  }: OptionField): unknown => {
    if (!columnOf) return chosen[key] ?? usual;
    const named = (names: unknown[]): string[] => [
      ...new Set(names.flatMap((name) => findHeading(headingsOf(columnOf), String(name)) ?? [])),
    ];
    const isCleared = key in chosen && !chosen[key];
    const kept = named([chosen[key] ?? []].flat());
    const columns = kept.length > 0 || isCleared ? kept : named([key, ...guesses]);
    return isList && columns.length > 0 ? columns : columns[0];
  };
  return Object.fromEntries(fields.map((field) => [field.key, valueOf(field)]));
}

/** An earlier run's options, in which a column left out stays out rather than being guessed. */
export function settled(
  fields: OptionField[],
  options: Record<string, unknown>,
): Record<string, unknown> {
  return Object.fromEntries(fields.map(({ key }) => [key, options[key] ?? null]));
}

function findHeading(headings: string[], name: string): string | undefined {
  return headings.includes(name)
    ? name
    : headings.find((heading) => headingKey(heading) === headingKey(name));
}
