// Stands in for PyScript's core.js. Its worker passes each call to cpython.py.
customElements.define("py-script", class extends HTMLElement {});

export const hooks = { main: { onWorker: new Set() } };

export async function PyWorker() {
  const call = (name) => (given) => window.callPython(name, typeof given === "string" ? given : "");
  await call("start")();
  return { sync: { handle: call("handle"), receiveWeights: call("receive_weights") } };
}
