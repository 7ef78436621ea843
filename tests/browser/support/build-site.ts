import { execSync } from "node:child_process";
import { ROOT } from "../../../scripts/paths.ts";

export default function buildSite() {
  execSync("npx tsx scripts/build.ts", { cwd: ROOT, stdio: "inherit" });
}
