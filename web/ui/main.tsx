import { render } from "preact";
import { obtainSharedMemory } from "../runtime/isolation.ts";
import { Unavailable } from "./unavailable.tsx";

const root = document.getElementById("app")!;
const obstacle = await obtainSharedMemory();
if (obstacle) {
  render(<Unavailable obstacle={obstacle} />, root);
} else {
  // The app makes shared memory as it loads, so it cannot be imported any sooner.
  const { startApp } = await import("./app.tsx");
  await startApp(root);
}
