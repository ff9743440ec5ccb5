import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { ownExclusion, ownQuestions } from "@/lib/server/findings/own-questions";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { TextAreaField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Table } from "@/lib/ui/table";
import { formatScore } from "../account/amounts";
import { PageLink } from "../page-link";
import { answerQuestionAction } from "./actions";
import { Answer, Asked } from "./exchange";

const DECISIONS = {
  ballot:
    "The special master has excluded your ballot. You can object once an allocation is proposed.",
  ratings:
    "The special master has excluded some of your ratings. You can object once an allocation is proposed.",
  lifted: "Ratings of yours that were excluded have been reinstated, and count again.",
};

export default guardedPage("questions.view", async (grant) => {
  const questions = await ownQuestions(grant);
  const exclusion = await ownExclusion(grant);
  const { id: matterId, timeZone } = grant.matter;
  return (
    <>
      <PageHeader title="Questions">
        The special master may ask about your ballot before deciding how it counts. No other firm
        sees the question or your answer.
      </PageHeader>
      {exclusion && (
        <div className="mb-6 max-w-3xl">
          <Callout tone="caution">{DECISIONS[exclusion]}</Callout>
        </div>
      )}
      {questions.length === 0 && <p>There is no question for you.</p>}
      <div className="max-w-3xl space-y-6">
        {questions.map((question) => (
          <section key={question.id} className="card space-y-4">
            <h2>{question.ratings ? "About some of your ratings" : "About your ballot"}</h2>
            <Asked question={question} timeZone={timeZone} />
            {question.ratings && (
              <Table
                label="Your ratings in question"
                rows={question.ratings}
                columns={[
                  { heading: "Firm", cell: ({ rated }) => rated },
                  { heading: "Your score", figure: true, cell: ({ score }) => formatScore(score) },
                ]}
              />
            )}
            <p>
              <PageLink matterId={matterId} page="ballot">
                See your whole ballot
              </PageLink>
            </p>
            {!question.answeredAt && !question.isSettled && can(grant, "questions.answer") ? (
              <ActionForm
                action={answerQuestionAction}
                values={{ matterId, questionId: question.id }}
                submit="Send the answer"
              >
                <TextAreaField
                  label="Your answer"
                  name="answer"
                  rows={6}
                  hint="It can be sent once, and goes into the sealed part of the record."
                  required
                />
              </ActionForm>
            ) : (
              <Answer question={question} timeZone={timeZone} />
            )}
            {question.isSettled && (
              <Callout>
                {question.wasExcluded
                  ? "The special master has closed this question, and excluded ratings of yours because of it."
                  : "The special master has closed this question, and none of your ratings stands excluded because of it."}
              </Callout>
            )}
          </section>
        ))}
      </div>
    </>
  );
});
