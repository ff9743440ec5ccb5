import packageJson from "@/package.json";

export const RELEASE: string = packageJson.version;
