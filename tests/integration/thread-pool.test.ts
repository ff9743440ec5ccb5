import { expect, test } from "vitest";
import { threadMap } from "@/lib/compute/thread-pool";
import leaveOut from "@/lib/fees/methods/impartial/leave-out.task";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { serialMap } from "@/lib/numerics/computation";

function inputsFor(firms: number) {
  const { prepared } = prepareRatings(simulateMatter({ firms, scheme: "none", seed: 1 }));
  const batches = prepared.firms.map((_, firm) => [firm]);
  return batches.map((_, first) => ({ ratings: prepared, batches: batches.slice(first) }));
}

test("threads give what one thread gives, in order, and count what is done", async () => {
  const inputs = inputsFor(8);
  const counts = [];
  const outputs = await threadMap(new AbortController().signal)(leaveOut, inputs, (done) =>
    counts.push(done),
  );
  expect(outputs).toEqual(await serialMap(leaveOut, inputs));
  expect(counts).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test("an abort ends the work with its reason, and the pool works afterwards", async () => {
  const controller = new AbortController();
  const reason = new Error("Cancelled");
  const work = threadMap(controller.signal)(leaveOut, inputsFor(60), () =>
    controller.abort(reason),
  );
  await expect(work).rejects.toBe(reason);
  expect(await threadMap(new AbortController().signal)(leaveOut, inputsFor(4))).toHaveLength(4);
});

test("a task's fault reaches the caller", async () => {
  const map = threadMap(new AbortController().signal);
  await expect(map(leaveOut, [{}, {}])).rejects.toThrow("undefined");
});
