type Theme = "light" | "dark";
const STORED_AS = "sandbox.theme";

/** The browser's own preference holds until the user picks a theme. */
export function currentTheme(): Theme {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return (localStorage.getItem(STORED_AS) as Theme | null) ?? preferred;
}

export function applyTheme(): void {
  for (const theme of ["light", "dark"]) document.body.classList.toggle(`theme-${theme}`, theme === currentTheme());
}

export function chooseTheme(theme: string): void {
  localStorage.setItem(STORED_AS, theme);
  applyTheme();
}
