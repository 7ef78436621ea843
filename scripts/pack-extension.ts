/** Packs the VS Code extension. A .vsix is a ZIP of its files, with two lists that describe them. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { build, type Rolldown } from "vite";
import { MANIFEST } from "../editors/vscode/manifest.ts";
import { ROOT } from "./paths.ts";

const SOURCE = join(ROOT, "editors", "vscode");
const XML = '<?xml version="1.0" encoding="utf-8"?>';

const CONTENT_TYPES = `${XML}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".cjs" ContentType="application/javascript"/>
  <Default Extension=".md" ContentType="text/markdown"/>
  <Default Extension=".txt" ContentType="text/plain"/>
</Types>`;

const PACKAGE_MANIFEST = `${XML}
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${MANIFEST.name}" Version="${MANIFEST.version}" Publisher="${MANIFEST.publisher}"/>
    <DisplayName>${MANIFEST.displayName}</DisplayName>
    <Description>${MANIFEST.description}</Description>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
  </Assets>
</PackageManifest>`;

export async function packExtension(): Promise<Uint8Array> {
  const { output } = (await build({
    configFile: false,
    root: SOURCE,
    logLevel: "warn",
    build: {
      ssr: "extension.ts",
      target: "node20",
      write: false,
      rolldownOptions: { external: ["vscode"], output: { format: "cjs" } },
    },
  })) as Rolldown.RolldownOutput;
  return zipSync({
    "[Content_Types].xml": strToU8(CONTENT_TYPES),
    "extension.vsixmanifest": strToU8(PACKAGE_MANIFEST),
    "extension/package.json": strToU8(JSON.stringify(MANIFEST, undefined, 2)),
    [`extension/${MANIFEST.main}`]: strToU8(output[0].code),
    "extension/README.md": readFileSync(join(SOURCE, "README.md")),
    "extension/LICENSE.txt": readFileSync(join(ROOT, "LICENSE")),
  });
}
