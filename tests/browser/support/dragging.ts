/** Dragging from the desktop, through the browser's own input, so that each panel sees the events first. */

import type { Locator } from "@playwright/test";

/** `paths` are files or folders on disk. */
export async function dragOnto(target: Locator, ...paths: string[]) {
  const page = target.page();
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2 };
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devtools.send("Input.dispatchDragEvent", { type, data, ...at });
  await devtools.detach();
}
