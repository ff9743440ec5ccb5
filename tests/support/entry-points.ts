import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { Access } from "@/lib/server/access/rules";
import { packageRoot } from "@/lib/server/package-root";

const GUARDS = { page: "guardedPage", route: "guardedRoute", action: "guardedAction" };
const NOT_HANDLERS = ["metadata", "dynamic"];

export interface EntryPoint {
  kind: keyof typeof GUARDS;
  file: string;
  /** The export's name, which for a route is its method. */
  name: string;
  /** With its parameters in brackets. */
  path: string;
  /** Undefined where no guard made it. */
  access?: Access;
}

/** Every export through which a request can get in, read from the source. */
export function listEntryPoints(): EntryPoint[] {
  const files = ["app", "lib"].flatMap((folder) =>
    readdirSync(path.join(packageRoot, folder), { recursive: true, encoding: "utf8" })
      .map((file) => `${folder}/${file}`)
      .filter((file) => /\.[jt]sx?$/.test(file)),
  );
  return files.flatMap((file) => {
    const text = readFileSync(path.join(packageRoot, file), "utf8");
    const kind = /["']use server["']/.test(text)
      ? "action"
      : file.match(/^app\/(?:.*\/)?(page|route)\.\w+$/)?.[1];
    if (!kind) return [];
    const place = {
      kind: kind as EntryPoint["kind"],
      file,
      path: path.dirname(file).slice("app".length) || "/",
    };
    // An action declared inside a function can have no guard.
    if (kind === "action" && !text.startsWith('"use server"'))
      return [{ ...place, name: "inline" }];
    return exportsOf(ts.createSourceFile(file, text, ts.ScriptTarget.Latest))
      .filter(({ name }) => !NOT_HANDLERS.includes(name))
      .map(({ name, value }) => ({ ...place, name, access: accessGiven(value, GUARDS[kind]) }));
  });
}

function exportsOf(source: ts.SourceFile): { name: string; value?: ts.Expression }[] {
  return source.statements.flatMap((statement) => {
    if (ts.isExportAssignment(statement)) return [{ name: "default", value: statement.expression }];
    if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement)) return [];
    const text = statement.getText(source);
    if (!text.startsWith("export")) return [];
    if (!ts.isVariableStatement(statement)) return [{ name: text.slice(0, 60) }];
    return statement.declarationList.declarations.map(({ name, initializer }) => ({
      name: name.getText(source),
      value: initializer,
    }));
  });
}

function accessGiven(value: ts.Expression | undefined, guard: string) {
  if (!value || !ts.isCallExpression(value) || !ts.isIdentifier(value.expression)) return undefined;
  const [rule] = value.arguments;
  return value.expression.text === guard && ts.isStringLiteral(rule)
    ? (rule.text as Access)
    : undefined;
}
