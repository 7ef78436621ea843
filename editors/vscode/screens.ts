/** Shows the adapter's live page beside the code. */

import { randomUUID } from "node:crypto";
import {
  commands,
  type DebugSession,
  env,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
} from "vscode";

/** What the page hands back while the program is paused, since keys do not leave its frame. */
const KEY_COMMANDS = new Map([
  ["F5", "continue"],
  ["Shift+F5", "stop"],
  ["Ctrl+Shift+F5", "restart"],
  ["F10", "stepOver"],
  ["Shift+F10", "stepBack"],
  ["F11", "stepInto"],
  ["Shift+F11", "stepOut"],
]);

export class Screens {
  /** The address of each session's page. */
  private readonly urls = new Map<string, string>();
  /** By address. A panel outlasts its session, and its page finds the next one that has the address. */
  private readonly panels = new Map<string, WebviewPanel>();

  add(session: DebugSession, url: string): Promise<void> {
    this.urls.set(session.id, url);
    return this.show(session);
  }

  forget(session: DebugSession): void {
    this.urls.delete(session.id);
  }

  async show(session: DebugSession | undefined): Promise<void> {
    const url = session && this.urls.get(session.id);
    if (!url)
      return void window.showInformationMessage("No beam65 program with a screen is running.");
    // When the editor is remote, this forwards the port, or gives its address behind a proxy.
    const outside = new URL((await env.asExternalUri(Uri.parse(url))).toString(true));
    await session.customRequest("beam65.allowOrigin", { origin: outside.origin });
    const panel = this.panels.get(url) ?? this.open(url, outside);
    panel.reveal(panel.viewColumn, session.configuration.stopOnEntry === true);
  }

  private open(url: string, outside: URL): WebviewPanel {
    const panel = window.createWebviewPanel(
      "beam65.screen",
      "beam65",
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [] },
    );
    panel.webview.html = frameAround(outside);
    panel.webview.onDidReceiveMessage(({ key }) => {
      const command = KEY_COMMANDS.get(key);
      if (command) void commands.executeCommand(`workbench.action.debug.${command}`);
    });
    panel.onDidDispose(() => this.panels.delete(url));
    this.panels.set(url, panel);
    return panel;
  }
}

function frameAround(page: URL): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; frame-src ${page.origin}; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${policy}">
<style nonce="${nonce}">iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
<iframe title="The machine's screen" src="${page.href.replaceAll("&", "&amp;")}" allow="autoplay; gamepad"></iframe>
<script nonce="${nonce}">
  const editor = acquireVsCodeApi();
  const page = document.querySelector("iframe").contentWindow;
  addEventListener("message", ({ source, data }) => source === page && editor.postMessage(data));
  addEventListener("focus", () => setTimeout(() => page.focus()));
  if (document.hasFocus()) page.focus();
</script>`;
}
