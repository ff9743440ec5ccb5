import { z } from "zod";
import { InputError } from "@/lib/errors";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { headingKey } from "@/lib/tables/headings";
import type { Analysis } from "./analysis";

/**
 * Every option carries this as its zod `meta`. An option is a column, a list of columns, an enum,
 * a number, a boolean, a string or a list of strings or numbers.
 */
export interface OptionMeta {
  title: string;
  description: string;
  /** For an enum: what the form calls each value. */
  labels?: Record<string, string>;
  /** The form keeps it under "More options". */
  advanced?: boolean;
}

interface ColumnMeta extends OptionMeta {
  /** The key of the input whose columns it picks from. */
  columnOf: string;
  /** Headings that the form picks by itself, besides the option's own key. */
  guesses?: string[];
}

/** An option as the form and the command see it. Plain data, so it can go to the browser. */
export interface OptionField extends OptionMeta, Partial<Omit<ColumnMeta, keyof OptionMeta>> {
  key: string;
  type: "string" | "number" | "boolean";
  isList: boolean;
  isRequired: boolean;
  choices?: string[];
  default?: unknown;
}

const heading = z.string().trim().min(1).max(MAX_TEXT_LENGTH.name);

export function columnOption(meta: ColumnMeta): z.ZodString {
  return heading.meta({ ...meta });
}

export function columnsOption(meta: ColumnMeta): z.ZodArray<z.ZodString> {
  const areDistinct = (names: string[]): boolean =>
    new Set(names.map(headingKey)).size === names.length;
  return z
    .array(heading)
    .max(1000)
    .refine(areDistinct, "A column is named twice.")
    .meta({ ...meta });
}

export function drawsOption(): z.ZodOptional<z.ZodInt> {
  return z.int().min(100).max(1_000_000).optional().meta({
    title: "Draws",
    description:
      "Keep exactly this many draws in all chains together, instead of running until precise enough.",
    advanced: true,
  });
}

type Property = OptionMeta & { type: string; items?: { type: string }; enum?: string[] };

export function optionFields({ options }: Analysis): OptionField[] {
  const { properties = {}, required = [] } = z.toJSONSchema(options, { io: "input" });
  return Object.entries(properties as Record<string, Property>).map(([key, property]) => {
    const { type, items, enum: choices, ...meta } = property;
    const itemType = items?.type ?? type;
    return {
      ...meta,
      key,
      type: itemType === "string" || itemType === "boolean" ? itemType : "number",
      isList: type === "array",
      isRequired: required.includes(key),
      choices,
    };
  });
}

/** What was typed in a form or after a flag, as the schema expects it. Nothing typed is no value. */
function typedValue(typed: unknown, field: OptionField): unknown {
  if (typeof typed !== "string") return typed;
  if (typed.trim() === "") return undefined;
  const convert = (text: string): unknown => (field.type === "number" ? Number(text) : text.trim());
  return field.isList
    ? typed
        .split(",")
        .filter((item) => item.trim() !== "")
        .map(convert)
    : convert(typed);
}

/** `nameOf` gives an option the name that the user knows it by: its label or its flag. */
export function parseOptions(
  analysis: Analysis,
  given: Record<string, unknown>,
  nameOf: (field: OptionField) => string,
): Record<string, unknown> {
  const fields = optionFields(analysis);
  const values = Object.fromEntries(
    fields.map((field) => [field.key, typedValue(given[field.key], field)]),
  );
  const parsed = analysis.options.safeParse(values, {
    error: ({ input }) => (input === undefined ? "This is needed." : undefined),
  });
  if (parsed.success) return JSON.parse(JSON.stringify(parsed.data));
  const [{ path, message }] = parsed.error.issues;
  const field = fields.find(({ key }) => key === path[0]);
  throw new InputError("bad-option", field ? `${nameOf(field)}: ${message}` : message);
}
