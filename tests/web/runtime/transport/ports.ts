/** One end of a channel whose messages wait until a test lets them in, as they do for a busy thread. */
class Port extends EventTarget {
  far: Port;
  readonly queue = [];

  postMessage(message, options) {
    this.far.queue.push(structuredClone(message, options));
  }

  deliver() {
    for (const data of this.queue.splice(0))
      this.dispatchEvent(new MessageEvent("message", { data }));
  }
}

export function joinPorts() {
  const [worker, page] = [new Port(), new Port()];
  [worker.far, page.far] = [page, worker];
  function settle() {
    while (page.queue.length + worker.queue.length > 0) {
      page.deliver();
      worker.deliver();
    }
  }
  return { worker, page, settle };
}
