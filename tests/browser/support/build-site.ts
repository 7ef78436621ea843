import { execSync } from "node:child_process";
import { ROOT } from "../../../scripts/paths.ts";

export default function buildSite() {
  execSync("npm run -s build:wasm x16 vcs && npx vite build --logLevel warn", {
    cwd: ROOT,
    stdio: "inherit",
  });
}
