import { useEffect, useState } from "react";

/** Fetches a run's JSON files. `files` is undefined until all of those asked for have come. */
export function useAttachments<Value>(
  address: string,
  names: string[],
): { files?: Value[]; hasFailed?: boolean } {
  const key = names.map((name) => `${address}/${name}`).join(" ");
  const [state, setState] = useState<{ key: string; files?: Value[]; hasFailed?: boolean }>();
  useEffect(() => {
    const stop = new AbortController();
    async function load(url: string): Promise<Value> {
      const response = await fetch(url, { signal: stop.signal });
      // A refusal is JSON too.
      if (!response.ok) throw new Error(`Status ${response.status}`);
      return response.json();
    }
    Promise.all(key.split(" ").filter(Boolean).map(load)).then(
      (files) => setState({ key, files }),
      () => stop.signal.aborted || setState({ key, hasFailed: true }),
    );
    return () => stop.abort();
  }, [key]);
  return state?.key === key ? state : {};
}

/** Where a run's files lie. */
export function runAddress(resultUrl: string): string {
  return resultUrl.slice(0, resultUrl.lastIndexOf("/"));
}
