import type { JSX } from "preact";
import type { Obstacle } from "../runtime/isolation.ts";
import logo from "./logo.svg";

const REASONS: Record<Obstacle, string> = {
  insecure:
    "Browsers give it only to pages that come over https or from localhost, and this page did not.",
  framed: "This browser does not give it to a frame inside the page around this one.",
  "no-service-worker":
    "This site does not send the headers that ask for it, and the service worker that stands in for them is blocked, as it may be in a private window.",
  unsupported:
    "This browser would not isolate the page, which shared memory depends on. Reload the page, or try a current Chrome, Firefox or Safari.",
};

export function Unavailable({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  const alone = new URL(location.href);
  alone.searchParams.delete("embed");
  return (
    <main class="unavailable">
      <img src={logo} alt="" width={56} height={56} />
      <h1>beam65 needs shared memory</h1>
      <p>{REASONS[obstacle]}</p>
      {obstacle === "framed" && (
        <a class="button primary" href={alone.href} target="_blank" rel="noopener">
          Play in a new tab
        </a>
      )}
    </main>
  );
}
