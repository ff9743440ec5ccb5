import type { ComponentProps, ReactNode } from "react";
import type { Correction } from "@/lib/analyses/judge-names/correction";
import type { Directory } from "@/lib/analyses/judge-names/pages";
import { ActionForm } from "@/lib/ui/action-form";
import { Section } from "@/lib/ui/section";
import { correctAction } from "../../actions";

interface CorrectionFormProps extends Omit<ComponentProps<typeof ActionForm>, "action" | "values"> {
  runId: string;
  correction?: Partial<Correction>;
  isUndone?: boolean;
}

export function CorrectionForm({
  runId,
  correction,
  isUndone,
  ...form
}: CorrectionFormProps): ReactNode {
  const values = { id: runId, analysis: "judge-names", correction, isUndone };
  return <ActionForm action={correctAction} values={values} disabled={!correction} {...form} />;
}

export function CorrectionList({
  runId,
  corrections,
}: { runId: string } & Pick<Directory, "corrections">): ReactNode {
  const applied = corrections.filter(({ isApplied }) => isApplied);
  if (applied.length === 0) return null;
  return (
    <Section title="Your corrections" lead="They apply to every run that you start from now on.">
      <ul className="space-y-1">
        {applied.map((correction, index) => {
          const { action, spelling, intoSpelling } = correction;
          const words =
            action === "split"
              ? `${spelling} is a separate judge`
              : `${spelling} is ${intoSpelling}`;
          return (
            <li key={index} className="flex flex-wrap items-baseline gap-x-3">
              {words}.
              <CorrectionForm
                runId={runId}
                correction={correction}
                isUndone
                submit="Undo"
                submitLabel={`Undo: ${words}`}
                look="button-link"
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
