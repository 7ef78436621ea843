/** The panels' arrangement, which the user can change and the browser remembers for each machine. */

import {
  type AddPanelPositionOptions,
  createDockview,
  type DockviewApi,
  type IContentRenderer,
  type SerializedDockview,
} from "dockview-core/dist/dockview-core.min.js";
import { h, render } from "preact";
import { z } from "zod/mini";
import { type Column, type Group, groupsOf, titlesOf } from "./catalogue.tsx";
import { recall, remember } from "./stored.ts";

/** Raise this when a stored layout would no longer do. */
const LAYOUT_VERSION = 1;
const STORED = z.object({
  version: z.literal(LAYOUT_VERSION),
  layout: z.unknown(),
  /** The panels that there were to choose from, which tells a new one from one that the user closed. */
  offered: z.optional(z.array(z.string())),
});
/** What a layout with no such list did not have. */
const LATER_PANELS = ["Variables", "Problems"];
const THEME = { name: "beam65", className: "dock-theme", gap: 4 };
/** dockview scales a layout to its box, so the default one can be in hundredths. */
const WHOLE = 100;
const UNIT = 20;

function panelState(title: string): { id: string; title: string; contentComponent: string } {
  return { id: title, title, contentComponent: title };
}

function defaultLayout(columns: readonly Column[]): SerializedDockview {
  const leaf = ({ share, panels }: Group): object => {
    const views = Object.keys(panels);
    return {
      type: "leaf",
      size: share * UNIT,
      data: { id: views[0], views, activeView: views[0] },
    };
  };
  const data = columns.map(({ share, groups }) => {
    return { type: "branch", size: share * UNIT, data: groups.map(leaf) };
  });
  const titles = titlesOf(columns);
  const side = WHOLE * UNIT;
  return {
    grid: { root: { type: "branch", data }, width: side, height: side, orientation: "HORIZONTAL" },
    panels: Object.fromEntries(titles.map((title) => [title, panelState(title)])),
  } as SerializedDockview;
}

export class Dock {
  private api!: DockviewApi;

  /** `key` is what the layout is stored under. */
  constructor(
    private readonly element: HTMLElement,
    private readonly columns: readonly Column[],
    private readonly key: string,
  ) {
    element.ondblclick = ({ target }) => {
      if ((target as Element).closest(".dv-tab")) this.toggleMaximised();
    };
    try {
      const { layout, offered } = recall(key, STORED) ?? {};
      this.build(layout as SerializedDockview);
      const isNew = (title: string): boolean =>
        offered ? !offered.includes(title) : LATER_PANELS.includes(title);
      for (const title of titlesOf(columns).filter(isNew)) {
        if (!this.api.getPanel(title)) this.add(title, true);
      }
    } catch {
      this.reset();
    }
  }

  reset(): void {
    this.dispose();
    this.build(defaultLayout(this.columns));
    this.store();
  }

  /** Brings a panel to the front. One that was closed opens beside its first companions. */
  show(title: string): void {
    const open = this.api.getPanel(title);
    if (!open) this.add(title, false);
    else if (!open.api.isVisible) open.api.setActive();
  }

  /** Brings a panel to the front only if `other` is what hides it. */
  prefer(title: string, other: string): void {
    const panel = this.api.getPanel(title);
    if (panel?.group.activePanel?.id === other) panel.api.setActive();
  }

  dispose(): void {
    this.api.dispose();
    this.element.replaceChildren();
  }

  private build(layout: SerializedDockview): void {
    const { element } = this;
    const api = (this.api = createDockview(element, {
      theme: THEME,
      disableFloatingGroups: true,
      createComponent: ({ name }) => this.createPanel(name),
    }));
    api.layout(element.clientWidth, element.clientHeight);
    api.fromJSON(layout);
    // The layout may have been stored with a program that had a viewer which this one lacks.
    for (const panel of api.panels) if (!this.groupOf(panel.id)) api.removePanel(panel);
    if (api.totalPanels === 0) throw new Error("The layout is empty");
    api.onDidLayoutChange(() => this.store());
  }

  private add(title: string, inactive: boolean): void {
    this.api.addPanel({
      id: title,
      title,
      component: title,
      position: this.homeOf(title),
      inactive,
    });
  }

  private toggleMaximised(): void {
    const { api } = this;
    if (api.hasMaximizedGroup()) api.exitMaximizedGroup();
    else api.activePanel?.api.maximize();
  }

  private store(): void {
    remember(this.key, {
      version: LAYOUT_VERSION,
      layout: this.api.toJSON(),
      offered: titlesOf(this.columns),
    });
  }

  private homeOf(title: string): AddPanelPositionOptions {
    const firstOpen = (titles: string[]): string | undefined =>
      titles.find((other) => this.api.getPanel(other));
    const column = this.columns.filter((candidate) => titlesOf([candidate]).includes(title));
    const companion = firstOpen(Object.keys(this.groupOf(title)?.panels ?? {}));
    const neighbour = firstOpen(titlesOf(column));
    if (companion) return { referencePanel: companion };
    return neighbour ? { referencePanel: neighbour, direction: "below" } : { direction: "right" };
  }

  private groupOf(title: string): Group | undefined {
    return groupsOf(this.columns).find(({ panels }) => Object.hasOwn(panels, title));
  }

  /** A panel behind another's tab is not mounted, so it asks for no views. */
  private createPanel(title: string): IContentRenderer {
    const content = this.groupOf(title)?.panels[title] ?? (() => null);
    const element = document.createElement("section");
    element.className = "panel";
    element.ariaLabel = title;
    const show = (visible: boolean): void => render(visible ? h(content, {}) : null, element);
    return {
      element,
      init({ api }): void {
        api.onDidVisibilityChange(({ isVisible }) => show(isVisible));
        queueMicrotask(() => show(api.isVisible && element.isConnected));
      },
      dispose: () => show(false),
    };
  }
}
