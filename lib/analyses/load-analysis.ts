import type { Analysis, Compute } from "./analysis";

// Each part is found by its path, so a new analysis edits no list.

export async function loadAnalysis(name: string): Promise<Analysis> {
  return (await import(`./${name}/definition.ts`)).default;
}

export async function loadCompute(name: string): Promise<Compute<Analysis>> {
  return (await import(`./${name}/compute.ts`)).default;
}
