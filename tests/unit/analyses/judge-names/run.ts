import definition from "@/lib/analyses/judge-names/definition";
import type { AttributedOrder, Attribution } from "@/lib/analyses/judge-names/attribution";
import type { Mention } from "@/lib/analyses/judge-names/cases";
import type { Judge } from "@/lib/analyses/judge-names/directory";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { quietComputation } from "@/lib/numerics/computation";
import { sourceFromBytes } from "@/lib/tables/source";

type Content = string | Uint8Array;
interface Result {
  mentions: Mention[];
  judges: Judge[];
  orders: AttributedOrder[];
  attribution: Attribution;
  feeWaivers: Attribution;
  warnings: string[];
}

export async function runOn(inputs: Record<string, Content[]>, tagger = true) {
  const files = Object.entries(inputs).flatMap(([input, contents]) =>
    contents.map((content) => ({
      input,
      source: sourceFromBytes(input, Buffer.from(content)),
      answers: {},
    })),
  );
  const findings = await runAnalysis(definition, files, { tagger }, quietComputation(1));
  const result = findings.result as Result;
  const judgeOf = (text: string, docketId?: string) => {
    const mention = result.mentions.find(
      (own) => own.text === text && (!docketId || own.docketId === docketId),
    );
    return result.judges.find(({ id }) => id === mention!.judgeId);
  };
  return { ...result, findings, judgeOf };
}

/** One line of JSON Lines. */
export function docket(
  id: string,
  texts: string[],
  { date = "2016-05-01", ...header }: Record<string, unknown> = {},
) {
  return JSON.stringify({
    id,
    court: "vtd",
    ...header,
    entries: texts.map((text) => ({ date, text })),
  });
}
