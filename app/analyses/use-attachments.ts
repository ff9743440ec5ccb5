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
    const load = async (url: string): Promise<Value> =>
      (await fetch(url, { signal: stop.signal })).json();
    Promise.all(key.split(" ").filter(Boolean).map(load)).then(
      (files) => setState({ key, files }),
      () => stop.signal.aborted || setState({ key, hasFailed: true }),
    );
    return () => stop.abort();
  }, [key]);
  return state?.key === key ? state : {};
}
