import { existsSync } from "node:fs";
import { findOnPath } from "../lib/server/cluster/install-commands.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPLICATIONS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/** @returns {string | undefined} The browser that the tests drive. */
export function findChromium() {
  return (
    process.env.MERUIT_CHROMIUM ||
    NAMES.map(findOnPath).find(Boolean) ||
    MAC_APPLICATIONS.find(existsSync)
  );
}
