import { type Command, Option } from "commander";
import type { Analysis } from "@/lib/analyses/analysis";
import { type OptionField, optionFields } from "@/lib/analyses/options";

/** The files and options that an analysis's definition declares. */
export function addAnalysisOptions(command: Command, analysis: Analysis): void {
  addFileOptions(command, analysis);
  for (const field of optionFields(analysis)) command.addOption(toOption(field));
}

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function addFileOptions(command: Command, { inputs }: Analysis): void {
  const hasPositional = Object.values(inputs).some(({ positional }) => positional);
  for (const [key, { description, optional, several, positional }] of Object.entries(inputs)) {
    if (positional) {
      command.argument(
        "<files...>",
        several ? description : `${description} Each is run by itself.`,
      );
      continue;
    }
    // Beside FILE..., a flag that took several files would swallow those too; it is repeated instead.
    const option = new Option(
      `${flagOf(key)} <${several && !hasPositional ? "files..." : "file"}>`,
      description,
    );
    if (several) option.argParser((path, earlier: string[] = []) => [...earlier, path]);
    command.addOption(option.makeOptionMandatory(!optional));
  }
}

function toOption(field: OptionField): Option {
  const item = field.columnOf ? "column" : field.type === "number" ? "n" : "value";
  const value = field.type === "boolean" ? "" : ` <${field.isList ? `${item},${item}` : item}>`;
  const option = new Option(flagOf(field.key) + value, field.description);
  if (field.choices) option.choices(field.choices);
  if (field.type === "boolean" && field.default)
    return new Option(flagOf(field.key).replace("--", "--no-"), `turn off: ${field.description}`);
  return option.default(field.default).makeOptionMandatory(field.isRequired);
}
