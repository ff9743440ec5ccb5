"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import { Callout } from "@/lib/ui/callout";
import { Explorer } from "./doctrine-space/explorer";

export default function DoctrineSpaceView({ resultUrl }: { resultUrl: string }): ReactNode {
  const [atlas, setAtlas] = useState<Atlas | "failed">();
  useEffect(() => {
    const leaving = new AbortController();
    fetch(resultUrl, { signal: leaving.signal })
      .then(async (response) => setAtlas(new Atlas(await response.json())))
      .catch(() => leaving.signal.aborted || setAtlas("failed"));
    return () => leaving.abort();
  }, [resultUrl]);

  if (atlas === "failed") {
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
