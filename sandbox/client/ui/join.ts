import { make, required } from "./dom";

async function list<Entry>(name: string): Promise<Entry[]> {
  return (await (await fetch(`/api/${name}`)).json()) as Entry[];
}

async function showSeats(): Promise<void> {
  const users = await list<{ name: string }>("users");
  required("#users").replaceChildren(
    ...users.map(({ name }) => make("a", { class: "button", href: `/game?user=${encodeURIComponent(name)}` }, name)),
  );
}

async function reset({ value, text }: HTMLOptionElement): Promise<void> {
  const response = await fetch(`/api/reset?preset=${encodeURIComponent(value)}`, { method: "POST" });
  await showSeats();
  required("[role=status]").textContent = response.ok ? `The ${text} fight is ready.` : await response.text();
}

await showSeats();
const starters = await list<{ id: string; label: string; current: boolean }>("starters");
const options = starters.map(({ id, label, current }) => new Option(label, id, current, current));
const form = required("#starters");
required("#preset").append(...options);
form.hidden = options.length === 0;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const picked = options.find(({ selected }) => selected);
  if (picked) void reset(picked);
});
