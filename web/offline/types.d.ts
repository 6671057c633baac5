// As much of a service worker's world as ours uses. TypeScript's own cannot stand beside the DOM's.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent {
  request: Request;
  clientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Client {
  url: string;
  type: string;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: unknown };
  fetch: FetchEvent;
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<Client | undefined>;
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

declare global {
  const RELEASE: { id: string; files: Record<string, string>; onUse: string[] };
}
