"use client";

import { type ReactNode, useMemo, useState } from "react";
import type { Directory } from "@/lib/analyses/judge-names/pages";
import { Callout } from "@/lib/ui/callout";
import { runAddress, useAttachments } from "../use-attachments";
import { CaseReader } from "./judge-names/case-reader";
import { CorrectionList } from "./judge-names/corrections";
import { JudgeDirectory } from "./judge-names/judge-directory";

export default function JudgeNamesView({ resultUrl }: { resultUrl: string }): ReactNode {
  const address = runAddress(resultUrl);
  const runId = address.slice(address.lastIndexOf("/") + 1);
  const { files, hasFailed } = useAttachments<Directory>(address, ["directory.json"]);
  const directory = files?.[0];
  const judges = useMemo(
    () => new Map(directory?.judges.map((judge) => [judge.id, judge])),
    [directory],
  );
  const [judgeId, setJudgeId] = useState<string>();

  if (hasFailed)
    return <Callout tone="fault">The judges could not be loaded. Reload the page.</Callout>;
  if (!directory) return <p role="status">Loading the judges…</p>;
  const judge = judges.get(judgeId ?? "") ?? directory.judges.at(0);
  return (
    <>
      <CaseReader address={address} cases={directory.cases} judges={judges} onJudge={setJudgeId} />
      {judge && (
        <JudgeDirectory runId={runId} directory={directory} judge={judge} onJudge={setJudgeId} />
      )}
      <CorrectionList runId={runId} corrections={directory.corrections} />
    </>
  );
}
