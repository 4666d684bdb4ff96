export interface TabDeclaration {
  id: string;
  icon?: string;
  label?: string;
  cssClass?: string;
}

export interface TabGroup {
  tabs: TabDeclaration[];
  initial?: string | null;
  labelPrefix?: string | null;
}

export type PreparedTabs = Record<string, TabDeclaration & { group: string; active: boolean }>;

export function describeTabs(group: string, { tabs, labelPrefix }: TabGroup, current: string | null): PreparedTabs {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = labelPrefix ? { label: `${labelPrefix}.${tab.id}` } : {};
      return [tab.id, { ...label, ...tab, group, active, cssClass }];
    }),
  );
}

export function showTab(root: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!root.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
    throw new Error(`No .tabs navigation holds the tab "${tab}" of the group "${group}".`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
