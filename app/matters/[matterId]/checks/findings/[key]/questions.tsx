import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { MatterFinding } from "@/lib/server/findings/matter-findings";
import { ActionForm } from "@/lib/ui/action-form";
import { ChoiceField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { Answer, Asked } from "../../../questions/exchange";
import { putFindingAction, recordAnswerAction } from "../../actions";

const USUAL_QUESTION =
  "A routine check of the ballots drew my attention to some of your ratings. That is not a finding of any fault. Please tell me what work you saw and how you came to your scores, and whether you discussed your ballot with anyone outside your firm.";

interface QuestionsProps {
  grant: MatterGrant;
  finding: MatterFinding;
  nameOf(id: string): string;
}

export function Questions({ grant, finding, nameOf }: QuestionsProps): ReactNode {
  const { key, detail, questions, outcome } = finding;
  const { id: matterId, timeZone, disclosure } = grant.matter;
  const mayAct = can(grant, "matter.decide") && !outcome;
  const unasked = detail.raterIds.filter((id) => !questions.some(({ raterId }) => raterId === id));
  if (!mayAct && questions.length === 0) return null;
  return (
    <Section
      title="Hearing the firms"
      lead={`Each firm sees your question. It is not told the pattern, who else was asked, or what anyone else gave. ${
        disclosure === "open"
          ? "It is shown which of its own ratings are in question."
          : "Since disclosure is confidential, it is not shown which of its ratings are in question: that would hint at what those firms gave it."
      }`}
    >
      {questions.map((question) => (
        <div key={question.id} className="card max-w-3xl space-y-3">
          <h3>{nameOf(question.raterId)}</h3>
          <details>
            <summary>The question</summary>
            <Asked question={question} timeZone={timeZone} />
          </details>
          <Answer question={question} timeZone={timeZone} />
          {mayAct && !question.answeredAt && (
            <details className="space-y-3 print:hidden">
              <summary>Record an answer given by letter or at a hearing</summary>
              <ActionForm
                action={recordAnswerAction}
                values={{ matterId, questionId: question.id }}
                submit="Record the answer"
                look="button-quiet"
              >
                <TextAreaField
                  label={`Answer of ${nameOf(question.raterId)}`}
                  name="answer"
                  required
                />
              </ActionForm>
            </details>
          )}
        </div>
      ))}
      {mayAct && unasked.length > 0 && (
        <ActionForm
          action={putFindingAction}
          values={{ matterId, key }}
          submit="Send the question"
          look="button-quiet"
        >
          <fieldset className="space-y-2">
            <legend className="text-muted">Whom to ask</legend>
            {unasked.map((id) => (
              <ChoiceField
                key={id}
                label={nameOf(id)}
                name="raterIds[]"
                value={id}
                defaultChecked
              />
            ))}
          </fieldset>
          <TextAreaField
            label="Your question"
            name="text"
            rows={5}
            defaultValue={USUAL_QUESTION}
            hint="Say nothing here of another firm’s ratings."
            required
          />
        </ActionForm>
      )}
    </Section>
  );
}
