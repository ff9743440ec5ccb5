import { z } from "zod";
import { isInputError } from "@/lib/errors";
import { parseDollars } from "@/lib/fees/money";
import { tidyName } from "@/lib/fees/names";
import { MAX_TEXT_LENGTH } from "@/lib/limits";

/** Form fields, each with a message for the person who filled it in. */

export function optionalText(label: string, limit: number): z.ZodType<string> {
  return z
    .string()
    .max(limit, `${label} can have at most ${limit.toLocaleString("en-US")} characters.`)
    .default("")
    .transform((text) =>
      text
        .replace(/\r\n?/g, "\n")
        .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "")
        .trim(),
    );
}

export function requiredText(label: string, limit: number): z.ZodType<string> {
  return optionalText(label, limit).refine((text) => text !== "", `${label} is needed.`);
}

/** One line. */
export function nameField(label: string, limit: number = MAX_TEXT_LENGTH.name): z.ZodType<string> {
  return requiredText(label, limit).transform(tidyName);
}

export const reasonField = requiredText("A written reason", MAX_TEXT_LENGTH.reason);

export const emailField = z
  .string("An e-mail address is needed.")
  .trim()
  .toLowerCase()
  .max(MAX_TEXT_LENGTH.email, "That e-mail address is too long.")
  .pipe(z.email({ error: ({ input }) => `"${String(input)}" is not an e-mail address.` }));

export const idField = z.uuid("Choose one from the list.");

/** A form leaves out a box that is not ticked. */
export const checkboxField = z.union([z.boolean(), z.string()]).default(false).transform(Boolean);

/** Dollars as people write them, to cents. */
export const dollarsField = z.string("An amount is needed.").transform((text, context) => {
  try {
    return parseDollars(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
  }
});
