// What only some browsers can do: keep a service worker, show notifications, install the page.

import { prefer, preferences } from "../preferences.svelte";

type InstallPrompt = Event & { prompt(): Promise<unknown> };
export type Destination = { table: string; seat: number };

const worker = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const permission = () => (isSecureContext && "Notification" in window ? Notification.permission : undefined);

export const device = $state({
  /** Undefined where there are no notifications. */
  permission: permission(),
  install: undefined as InstallPrompt | undefined,
  installed: matchMedia("(display-mode: standalone)").matches,
});

addEventListener("focus", () => (device.permission = permission()));
addEventListener("beforeinstallprompt", (event) => (device.install = event as InstallPrompt));
addEventListener("appinstalled", () => Object.assign(device, { install: undefined, installed: true }));

export const notifying = () => preferences.notify && device.permission === "granted";

/** The language is that of its offline page. */
export function registerWorker(language: string): void {
  worker?.register(`worker.js?language=${language}`).catch(() => {});
}

/** Call this from a tap. */
export async function askToNotify(): Promise<void> {
  device.permission = await Notification.requestPermission();
  prefer({ notify: device.permission === "granted" });
}

export async function install(): Promise<void> {
  const asked = device.install;
  device.install = undefined; // a prompt serves once
  await asked?.prompt();
}

let onTap: (destination: Destination) => void;
const shownByPage = new Map<string, Notification>();
const registration = () => worker?.getRegistration(document.baseURI).catch(() => undefined);

export function whenTapped(action: typeof onTap): void {
  onTap = action;
  if (worker) worker.onmessage = ({ data }) => action(data);
}

/** A table has one notification at a time. Phones show only those of a service worker. */
export async function notify(title: string, body: string, data: Destination): Promise<void> {
  const [icon, badge] = ["round-192", "badge-96"].map((name) => new URL(`icons/${name}.png`, document.baseURI).href);
  const options = { body, data, icon, badge, tag: data.table, renotify: true, lang: preferences.language };
  try {
    const registered = await registration();
    if (registered?.active) return await registered.showNotification(title, options);
    const shown = new Notification(title, options);
    shownByPage.set(data.table, shown);
    shown.onclick = () => {
      focus();
      onTap(data);
    };
  } catch {
    device.permission = permission();
  }
}

export async function withdrawNotification(table: string): Promise<void> {
  if (device.permission !== "granted") return;
  shownByPage.get(table)?.close();
  const shown = await (await registration())?.getNotifications({ tag: table }).catch(() => []);
  shown?.forEach((one) => one.close());
}
