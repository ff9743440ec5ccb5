import { bundle } from "./bundle.js";
import { buildIsFresh, markBuilt, sourceFingerprint } from "./freshness.js";
import { generateClient } from "./generate-client.js";
import { replaceLinksWithCopies } from "./replace-links.js";
import { run } from "./run.js";

// npm runs this twice when it installs from git: once to install, and once to pack.
if (!buildIsFresh()) {
  console.error("Building…");
  const fingerprint = sourceFingerprint();
  generateClient();
  await bundle();
  run("next", ["build"]);
  replaceLinksWithCopies();
  markBuilt(fingerprint);
}
