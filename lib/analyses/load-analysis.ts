import type { Analysis, Example } from "./analysis";

// Each part is found by its path, so a new analysis edits no list.

export async function loadAnalysis(name: string): Promise<Analysis> {
  return (await import(`./${name}/definition.ts`)).default;
}

export async function loadExample(name: string): Promise<Example> {
  return (await import(`./${name}/example.ts`)).default();
}
