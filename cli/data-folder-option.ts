import { Option } from "commander";
import { defaultDataFolder } from "@/lib/server/settings";

export function dataFolderOption(): Option {
  return new Option(
    "--data-dir <folder>",
    `where the data is kept, unless DATABASE_URL is set (default: ${defaultDataFolder()})`,
  );
}
