/** Only this build of dockview carries its style sheet. */
declare module "dockview-core/dist/dockview-core.min.js" {
  export * from "dockview-core";
}
