type Theme = "light" | "dark";
const STORED_AS = "sandbox.theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The browser's own preference holds until the user picks a theme. */
export function currentTheme(): Theme {
  const preferred = prefersDark.matches ? "dark" : "light";
  return (localStorage.getItem(STORED_AS) as Theme | null) ?? preferred;
}

function applyTheme(): void {
  for (const theme of ["light", "dark"]) document.body.classList.toggle(`theme-${theme}`, theme === currentTheme());
}

export function followTheme(): void {
  applyTheme();
  prefersDark.addEventListener("change", applyTheme);
}

export function chooseTheme(theme: string): void {
  localStorage.setItem(STORED_AS, theme);
  applyTheme();
}
