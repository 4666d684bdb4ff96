import { isPlainObject } from "es-toolkit";
import type { FormDataExtended } from "../ux/form-data-extended";
import type { CONST } from "../world";

export type Context = Record<string, unknown>;
export type ActionHandler = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface FormOptions {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Context) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Context {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export type GivenOptions = Partial<Pick<Options, "id" | "classes" | "tag" | "actions" | "form" | "position">> & {
  window?: Partial<WindowOptions>;
} & Context;

export interface RenderOptions extends Context {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string | false };
  tab?: string | Record<string, string>;
}

/** Options inherit differently from documents: arrays add up, and instances pass through uncopied. */
export function inheritOptions(inherited: Context, own: Context): Context {
  const merged = { ...inherited };
  for (const [key, value] of Object.entries(own)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [Array.isArray(prior) ? prior : [], value].flat();
    else if (isPlainObject(value)) merged[key] = inheritOptions(isPlainObject(prior) ? prior : {}, value);
    else merged[key] = value;
  }
  return merged;
}
