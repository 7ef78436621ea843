/** All that lasts for as long as the editor is connected, while programs are launched, restarted and ended. */

import { resolve } from "node:path";
import { InputError } from "../../web/emulator/errors.ts";
import { onDisk } from "../common/files.ts";
import { openBrowser } from "../common/open-browser.ts";
import { complain } from "../common/standard-streams.ts";
import { Ledger } from "./breakpoints/ledger.ts";
import { Debuggee } from "./debuggee.ts";
import type { Editor } from "./editor.ts";
import type { LaunchOptions } from "./launch-options.ts";
import { Player } from "./live/player.ts";
import { openProgram, type Program } from "./program.ts";
import { Sources } from "./sources.ts";

/** A page that an earlier session left open comes back within this time, and then no other is needed. */
const PAGE_RETURN_MILLISECONDS = 1000;

export class Stage {
  readonly sources: Sources;
  readonly breakpoints: Ledger;
  player: Player | undefined;
  hasFailedToStore = false;
  private current: Debuggee | undefined;
  private isConfigured = false;
  private storing: Promise<void> = Promise.resolve();
  private readonly firstFolder = process.cwd();

  constructor(
    readonly editor: Editor,
    private readonly site: string,
    readonly onSearchOver: () => void,
  ) {
    this.sources = new Sources(editor);
    this.breakpoints = new Ledger(editor, this.sources);
  }

  get isLaunched(): boolean {
    return this.current !== undefined;
  }

  get isSearching(): boolean {
    return this.current?.session.tasks.searching === true;
  }

  get debuggee(): Debuggee {
    if (!this.current) throw new InputError("no program has been launched");
    return this.current;
  }

  /** The same, for a request that moves or changes the machine. */
  get movable(): Debuggee {
    if (this.debuggee.isOver) throw new InputError("the program has ended");
    return this.debuggee;
  }

  /** The program runs once the editor has also finished setting its breakpoints. */
  async launch(options: LaunchOptions): Promise<void> {
    const folder = resolve(this.firstFolder, options.cwd ?? "");
    onDisk(folder, () => process.chdir(folder));
    const program = await openProgram(options);
    try {
      const player = await this.playerFor(program, options);
      const debuggee = new Debuggee(this, program, options, player);
      await debuggee.load();
      this.current = debuggee;
    } catch (error) {
      await this.close();
      await program.store();
      throw error;
    }
    const { debug } = this.current;
    this.sources.use(debug, program);
    if (!options.noDebug) this.breakpoints.use(debug);
    await this.current.faults.followBreakpoints();
    if (this.isConfigured || options.noDebug) this.current.start();
  }

  finishConfiguring(): void {
    this.isConfigured = true;
    this.current?.start();
  }

  /** The files are read again, since they may have been rebuilt. The page and the breakpoints stay. */
  async restart(options: LaunchOptions): Promise<void> {
    const { headless, port } = this.debuggee.options;
    await this.putAway();
    if (options.headless !== headless || options.port !== port) this.closePlayer();
    try {
      await this.launch(options);
    } catch (error) {
      await this.end();
      throw error;
    }
    // An editor that was stopped takes it that the new run is too.
    if (this.debuggee.isRunning) this.debuggee.tellContinued();
  }

  /** `exitCode` is given if the program has ended by itself. */
  async end(exitCode?: number): Promise<void> {
    await this.close();
    if (exitCode !== undefined) this.editor.tell("exited", { exitCode });
    this.editor.tell("terminated");
  }

  /** Stores what the program has saved, and leaves nothing running. */
  async close(): Promise<void> {
    await this.putAway();
    this.closePlayer();
  }

  /** Its machine can still be looked at. */
  private putAway(): Promise<void> {
    const { current } = this;
    if (!current || current.isOver) return this.storing;
    current.close();
    this.breakpoints.use(undefined);
    this.storing = current.program.store().catch((error: Error) => {
      this.hasFailedToStore = true;
      complain(error.message);
    });
    return this.storing;
  }

  private closePlayer(): void {
    this.player?.close();
    this.player = undefined;
  }

  private async playerFor({ timeline }: Program, options: LaunchOptions): Promise<Player> {
    if (this.player) return this.player;
    const { headless = false, port } = options;
    const player = (this.player = new Player(timeline, {
      headless,
      port,
      site: this.site,
      onAsk: (paused) => (paused ? this.current?.pause() : this.current?.resume()),
      onError: (error) => console.error(error),
    }));
    if (headless) return player;
    const url = await player.serve();
    this.editor.print("console", `The screen is at ${url}\n`);
    this.editor.tell("beam65.screen", { url });
    if (options.openBrowser !== false)
      void player.hasPageWithin(PAGE_RETURN_MILLISECONDS).then((hasPage) => {
        if (!hasPage && this.player === player) openBrowser(url);
      });
    return player;
  }
}
