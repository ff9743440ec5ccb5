import type { Analysis, Example } from "@/lib/analyses/analysis";

// Found by their paths, so that a new analysis edits no list.
const DEFINITIONS = import.meta.glob<Analysis>("/lib/analyses/*/definition.ts", {
  import: "default",
  eager: true,
});
const EXAMPLES = import.meta.glob<() => Example>("/lib/analyses/*/example.ts", {
  import: "default",
});

export const ANALYSES: Analysis[] = Object.values(DEFINITIONS);

export function findAnalysis(name: string): Analysis | undefined {
  return ANALYSES.find((analysis) => analysis.name === name);
}

export async function makeExample({ name }: Analysis): Promise<Example> {
  return (await EXAMPLES[`/lib/analyses/${name}/example.ts`]())();
}
