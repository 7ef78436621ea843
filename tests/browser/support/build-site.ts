import { execSync } from "node:child_process";
import { ROOT } from "../../../scripts/paths.ts";

export default function buildSite() {
  const commands = [
    "npm run -s build:wasm x16 vcs",
    "npx tsx scripts/build-firmware-symbols.ts",
    "npx vite build --logLevel warn",
  ];
  execSync(commands.join(" && "), { cwd: ROOT, stdio: "inherit" });
}
