import { escape, mapValues } from "es-toolkit";
import { make, required } from "../dom";
import { cleanHTML, game, localize } from "../world";

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  console?: boolean;
}

interface Notification {
  type: keyof typeof CONSOLE_LEVELS;
  message: string;
  element: HTMLElement;
  remove: () => void;
}

const CONSOLE_LEVELS = { info: "info", success: "info", warning: "warn", error: "error" } as const;
const LIFETIME_MS = 5000;

/** A message is HTML: cleaned but never escaped, apart from the values of `format`. */
function markup(message: string, options: NotifyOptions): string {
  const { format, escape: escapeValues = true, clean = true } = options;
  if (format && escapeValues)
    return game.i18n.format(
      message,
      mapValues(format, (value) => escape(String(value))),
    );
  if (!format && options.localize) return localize(message);
  const html = format ? game.i18n.format(message, format) : message;
  return clean ? cleanHTML(html) : html;
}

function notify(
  subject: string | Error,
  type: Notification["type"] = "info",
  options: NotifyOptions = {},
): Notification {
  const message = markup(String(subject), options);
  const text = make("p");
  text.innerHTML = message;
  const element = make("li", { class: `notification ${type}` }, text);
  const remove = (): void => {
    element.remove();
  };
  element.addEventListener("click", remove);
  required("#notifications").prepend(element);
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  if (options.console ?? true) console[CONSOLE_LEVELS[type]](subject instanceof Error ? subject : text.textContent);
  return { type, message, element, remove };
}

function notifier(type: Notification["type"]): (message: string | Error, options?: NotifyOptions) => Notification {
  return (message, options) => notify(message, type, options);
}

export const notifications = {
  notify,
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
  remove(notification: Notification): void {
    notification.remove();
  },
  clear(): void {
    required("#notifications").replaceChildren();
  },
};

export function notifyFailure(error: unknown): void {
  notifications.error(escape(error instanceof Error ? error.message : String(error)));
}
