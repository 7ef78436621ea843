import {
  keepForOffline,
  reloadIsolatedPages,
  removeIsolationWorker,
} from "../runtime/offline/index.ts";
import { startApp } from "./app.tsx";
import { debugging } from "./state.ts";

if (await removeIsolationWorker()) {
  reloadIsolatedPages();
} else {
  await startApp(document.getElementById("app")!);
  // If this fails, the app still runs while its host is there.
  keepForOffline(debugging).catch(() => {});
}
