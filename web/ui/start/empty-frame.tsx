/** What an embedded frame shows if its program was refused, cancelled or not chosen. */

import type { JSX } from "preact";
import { followAddress } from "../address.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { loading } from "../state.ts";

export function EmptyFrame(): JSX.Element | null {
  if (loading.value) return null;
  return (
    <main class="empty-frame">
      <button class="button primary" onClick={() => attempt(followAddress())}>
        <Icon name="play" /> Play
      </button>
    </main>
  );
}
