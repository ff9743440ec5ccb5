"use client";

import { type ReactNode, useMemo } from "react";
import { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import { RESULT_FILE } from "@/lib/analyses/findings";
import { Callout } from "@/lib/ui/callout";
import { runAddress, useAttachments } from "../use-attachments";
import { Explorer } from "./doctrine-space/explorer";

export default function DoctrineSpaceView({ resultUrl }: { resultUrl: string }): ReactNode {
  const { files, hasFailed } = useAttachments<ConstructorParameters<typeof Atlas>[0]>(
    runAddress(resultUrl),
    [RESULT_FILE],
  );
  const atlas = useMemo(() => files && new Atlas(files[0]), [files]);

  if (hasFailed) {
    return (
      <Callout tone="fault">The map could not be loaded. Reload the page to try again.</Callout>
    );
  }
  return atlas ? (
    <Explorer atlas={atlas} />
  ) : (
    <p role="status" className="text-muted">
      Loading the map…
    </p>
  );
}
