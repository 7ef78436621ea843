/** The worker's way in to the debugger. It is fetched when the debugger is first opened. */

import type { Notes } from "../../debugger/session/front-end.ts";
import type { DebugHost } from "../../debugger/session/host.ts";
import type { ViewSink } from "../../debugger/session/publisher.ts";
import { DebugSession } from "../../debugger/session/session.ts";
import type { Machine } from "../../emulator/machine.ts";
import { baseName } from "../../emulator/named-file.ts";
import { mainHashOf } from "../hashes.ts";
import type { Program } from "../program.ts";
import type { Page, PanelNotice } from "../protocol.ts";
import type { Sender } from "../transport/ends.ts";
import { findSymbols } from "./own-symbols.ts";
import { readerFor } from "./symbols.ts";
import { ViewWriter } from "./view-buffer.ts";

export function openDebugSession(
  host: DebugHost,
  page: Page,
  sender: Sender,
): DebugSession<Program> {
  function notify(notice: PanelNotice): void {
    // The page takes the views as it hears of new symbols, so that the two match.
    if (notice.type === "subject") sender.flush();
    page.notify({ type: "debugger", notice });
  }
  async function recall({ setup }: Machine, { id, origin, path, name }: Program): Promise<Notes> {
    return page.recall({
      id,
      origin,
      name: baseName(path) || name,
      build: await mainHashOf(setup),
    });
  }
  const writer = new ViewWriter();
  const views: ViewSink = {
    write(views) {
      writer.write(views);
      sender.offerViews();
      // Whatever has changed the views may have changed the picture.
      sender.offerPicture();
    },
  };
  notify({ type: "opened", views: sender.openViews(writer) });
  return new DebugSession(host, { recall, readerFor, findSymbols, notify, views });
}
