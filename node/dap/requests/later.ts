/** A handler returns this when its answer may take long, so that other requests need not wait for it. */
export class Later<Body> {
  constructor(readonly body: Promise<Body>) {}
}
