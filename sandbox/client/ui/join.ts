import { make, required } from "./dom";

const users = (await (await fetch("/api/users")).json()) as { name: string }[];

required("#users").append(
  ...users.map(({ name }) => make("a", { class: "button", href: `/game?user=${encodeURIComponent(name)}` }, name)),
);
