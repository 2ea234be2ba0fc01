// The page without a browser: its own modules, over just enough of a document.
// Each line of input is an event. Each line of output is the page, its storage and its requests.

import { createInterface } from "node:readline";

const listeners = {};
const requests = new Map();
const page = { questions: [], faults: [], agrees: true, history: [], at: 0, sent: 0, timers: [] };

class Element {
  constructor(tag, text = "") {
    Object.assign(this, { tag, text, attributes: {}, childNodes: [], style: { setProperty() {} } });
  }
  get isConnected() { return this === root || Boolean(this.parent?.isConnected); }
  append(child) { (child.parent = this).childNodes.push(child); }
  remove() { this.replaceWith(); }
  replaceWith(...others) {
    this.parent.childNodes.splice(this.parent.childNodes.indexOf(this), 1, ...others);
    for (const other of others) other.parent = this.parent;
    this.parent = null;
  }
  setAttribute(name, value) { this.attributes[name] = String(value); }
  removeAttribute(name) { delete this.attributes[name]; }
  focus() { document.activeElement = this; }
  scrollIntoView() {}
  all() { return [this, ...this.childNodes.flatMap((child) => child.all())]; }
  toJSON() {
    const { tag, text, attributes, value, checked, childNodes: children } = this;
    const on = Object.keys(this).filter((name) => name.startsWith("on") && this[name]);
    return tag ? { tag, attributes, value, checked, on, children, focused: this === document.activeElement } : text;
  }
}
const root = new Element("div");

const storage = (items) =>
  Object.defineProperties(items, {
    getItem: { value: (key) => items[key] ?? null },
    setItem: { value: (key, text) => (items[key] = text) },
    removeItem: { value: (key) => delete items[key] },
  });

const tell = (type) => listeners[type]?.forEach((listener) => listener());
const go = (state, _, hash) => page.history.splice(++page.at, Infinity, { state, hash });

function request(url, { body, signal, method } = {}) {
  if (method === "HEAD") return Promise.resolve({ ok: true });
  const id = ++page.sent;
  return new Promise((resolve, reject) => {
    requests.set(id, { id, url, body: typeof body === "string" ? body : null, resolve, reject });
    signal?.addEventListener("abort", () => (requests.delete(id), reject(new Error("aborted"))));
  });
}

const EVENTS = {
  async load({ local, session, history, at }) {
    Object.assign(page, { history, at });
    const globals = {
      window: globalThis,
      navigator: {},
      localStorage: storage(local),
      sessionStorage: storage(session),
      location: { get hash() { return page.history[page.at].hash; } },
      history: {
        get state() { return page.history[page.at].state; },
        pushState: go,
        replaceState: (state, _, hash) => (page.history[page.at] = { state, hash }),
      },
      document: {
        head: { appendChild: (link) => (queueMicrotask(() => link.onload()), link) },
        createElement: () => ({}),
        createElementNS: (_, tag) => new Element(tag),
        createTextNode: (text) => new Element(null, text),
        getElementById: (id) => (id === "page" ? root : root.all().find((x) => x.attributes.id === id)),
      },
      addEventListener: (type, listener) => (listeners[type] ??= []).push(listener),
      confirm: (question) => (page.questions.push(question), page.agrees),
      matchMedia: () => ({ matches: true }),
      requestIdleCallback: (action) => action(),
      setTimeout: (action, wait) => page.timers.push({ action, wait }),
      clearTimeout: (number) => delete page.timers[number - 1],
      scrollTo() {},
      fetch: request,
    };
    for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
    await import("../../gin_api/page/app.js");
    tell("load");
    const loading = await import("../../gin_api/page/lib/loading.js");
    while (!loading.later && page.faults.length === 0) await new Promise(setImmediate);
  },
  fire({ path, type, fields }) {
    const element = Object.assign(path.reduce((parent, place) => parent.childNodes[place], root), fields);
    element[type]({ currentTarget: element, key: fields.key, preventDefault() {} });
  },
  follow: ({ hash }) => (go(null, "", hash), tell("hashchange")),
  back: () => (page.at--, tell("hashchange")),
  answer({ id, status, body }) {
    const { resolve, reject } = requests.get(id) ?? {};
    requests.delete(id);
    if (status) resolve?.({ status, ok: status < 300, headers: new Map(), json: async () => JSON.parse(body) });
    else reject?.(new Error("failed"));
  },
  /** Let the timers run that wait for no longer than this. */
  wait: ({ most }) => page.timers.forEach((x, k) => x.wait <= most && delete page.timers[k] && x.action()),
  store: ({ items }) => (Object.assign(localStorage, items), tell("storage")),
};

for (const type of ["unhandledRejection", "uncaughtException"]) process.on(type, (x) => page.faults.push(x.stack));
for await (const line of createInterface({ input: process.stdin })) {
  const event = JSON.parse(line);
  page.agrees = event.agrees;
  await (async () => EVENTS[event.event](event))().catch((error) => page.faults.push(error.stack));
  await new Promise(setImmediate);
  const kept = { local: localStorage, session: sessionStorage, history: page.history, at: page.at };
  const [questions, faults] = [page.questions.splice(0), page.faults.splice(0)];
  console.log(JSON.stringify({ root, kept, questions, faults, requests: [...requests.values()] }));
}
