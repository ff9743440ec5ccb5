import { bundle } from "./bundle.js";
import { markBuilt, sourceFingerprint } from "./freshness.js";
import { generateClient } from "./generate-client.js";
import { replaceLinksWithCopies } from "./replace-links.js";
import { run } from "./run.js";

const fingerprint = sourceFingerprint();
generateClient();
await bundle();
run("next", ["build"]);
replaceLinksWithCopies();
markBuilt(fingerprint);
