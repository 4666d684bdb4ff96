import Handlebars from "handlebars";

type Template = HandlebarsTemplateDelegate<unknown>;
const compiled = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loads a template, and registers it as a partial under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
