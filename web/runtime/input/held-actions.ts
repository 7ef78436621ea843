/**
 * Joins the keyboard, gamepads, mouse and touch pad. An action is down for as long as any of them
 * holds it, and everything can be let go at once when the page loses focus.
 */
export class HeldActions {
  private readonly bySource = new Map<string, readonly string[]>();
  private down = new Set<string>();

  constructor(
    private readonly onChange: (action: string, down: boolean, timeStamp?: number) => void,
  ) {}

  /** Says what one source, such as a key or a gamepad, has held since `timeStamp`. */
  hold(source: string, actions: readonly string[], timeStamp?: number): void {
    if (actions.length > 0) this.bySource.set(source, actions);
    else if (!this.bySource.delete(source)) return;
    this.report(timeStamp);
  }

  releaseAll(): void {
    this.bySource.clear();
    this.report();
  }

  private report(timeStamp?: number): void {
    const before = this.down;
    const now = (this.down = new Set([...this.bySource.values()].flat()));
    for (const action of before) if (!now.has(action)) this.onChange(action, false, timeStamp);
    for (const action of now) if (!before.has(action)) this.onChange(action, true, timeStamp);
  }
}
