import { bundle } from "./bundle.js";
import { markBuilt, sourceFingerprint } from "./freshness.js";
import { generateClient } from "./generate-client.js";
import { run } from "./run.js";

const fingerprint = sourceFingerprint();
generateClient();
await bundle();
run("next", ["build"]);
markBuilt(fingerprint);
